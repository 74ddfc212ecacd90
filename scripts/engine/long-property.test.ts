import { readJsonProperty, writeJsonProperty } from "./long-property";

function holder(values = new Map(), writesLeft = Infinity) {
  return {
    values,
    getDynamicProperty: (key) => values.get(key),
    setDynamicProperty(key, value) {
      if (writesLeft-- <= 0) throw new Error("stopped");
      if (value === undefined) return void values.delete(key);
      if (Buffer.byteLength(value) > 32_767) throw new Error("too long");
      values.set(key, value);
    },
  };
}

const older = "é😀".repeat(9000);
const newer = "ü".repeat(20_000);

test("a stop after any write leaves the whole old text or the whole new one", () => {
  const seen = new Set();
  for (let writes = 0; writes < 12; writes++) {
    const { values } = holder();
    writeJsonProperty(holder(values), "k", JSON.stringify(older));
    try {
      writeJsonProperty(holder(values, writes), "k", JSON.stringify(newer));
    } catch (error) {
      expect(error.message).toBe("stopped");
    }
    seen.add(JSON.parse(readJsonProperty(holder(values), "k")));
  }
  expect(seen).toEqual(new Set([older, newer]));
});

test("old parts are removed, and a missing part is an error", () => {
  const store = holder();
  writeJsonProperty(store, "k", JSON.stringify(older));
  expect(() => readJsonProperty(holder(new Map([...store.values].slice(1))), "k")).toThrow(/missing/);
  writeJsonProperty(store, "k", "1");
  expect([...store.values]).toEqual([["k", "1"]]);
});
