import * as v from "valibot";
import { decodeRecord, encodeRecord } from "./saved-record";

const first = { key: "k", version: 1, schema: v.number(), initial: () => 0 };
const third = {
  key: "k",
  version: 3,
  schema: v.object({ points: v.array(v.number()) }),
  initial: () => ({ points: [] }),
  migrations: { 1: (count) => [count], 2: (points) => ({ points }) },
};

test("an old record passes through each migration in turn", () => {
  expect(decodeRecord(third, encodeRecord(first, 7, 1), 1)).toEqual({ points: [7] });
});

test("a record of an earlier maze reads as new only if it belongs to one maze", () => {
  const perMaze = { ...first, perMaze: true as const };
  expect([1, 2].map((generation) => decodeRecord(perMaze, encodeRecord(perMaze, 7, 1), generation))).toEqual([7, 0]);
  expect(decodeRecord(first, encodeRecord(first, 7, 1), 2)).toBe(7);
});

test.each([
  [encodeRecord(third, { points: [] }, 1), /newer/],
  ['{"v":0,"d":1}', /format 0 is unknown/],
  ['{"v":1,"d":"seven"}', /number/],
  ['{"v":1,"d":', /JSON/],
  ["null", /Object/],
])("%s is refused with its cause", (json, cause) => {
  expect(() => decodeRecord(first, json, 1)).toThrow(cause);
});
