import fc from "fast-check";
import { bestRoute } from "./layout";
import { readLayout } from "./read-layout";

const ROWS = ["wwkww", "srsss", "ggggg"];

test.each([
  ["rows", { levels: [ROWS] }],
  ["an object", { levels: [{ rows: ROWS }] }],
  ["a flat list", { width: 5, levels: [[...ROWS.join("")]] }],
  ["lists of letters", { levels: [ROWS.map((row) => [...row])] }],
  ["loose spelling", { Levels: [{ ROWS: [" w w k w w", "srsss ", "ggggg"], bugs: "6", score_to_finish: 300 }] }],
])("reads a level written as %s", (_form, json) => {
  const layout = { name: "file", levels: [{ rows: ROWS, bugs: 6, scoreToFinish: 300 }] };
  expect(readLayout(json, "file")).toEqual({ layout, errors: [], warnings: [] });
});

test("reads the course format", () => {
  const rowImages = ["water", "stone", "grass"].map((tile) => `images/${tile}-block.png`);
  expect(readLayout({ rowImages, numCols: 3, numRows: 3 }, "").layout?.levels[0]?.rows).toEqual(["www", "sss", "ggg"]);
});

test.each([
  [{ levels: [ROWS, ["www", "ssss", "gggg"]] }, "levels.1.0", /row 1 has 3 tiles, but the other rows have 4/],
  [{ levels: [["www", "sxs", "ggg"]] }, "levels.0.1", /unknown letter "x" in row 2, column 2/],
  [{ levels: [["WWW", "SSS", "GGG"]] }, "levels.0.0", /unknown letter "W"/],
  [{ levels: [["www", "rsr", "srs", "ggg"]] }, "levels.0.1", /can't be crossed: rocks stop the player at row 3/],
  [{ levels: [["ggg", "sss", "www"]] }, "levels.0.2", /the start, in row 3, column 2, is water/],
  [{ levels: [["sss", "ggg"]] }, "levels.0", /no water, key or star/],
  [{ levels: [[..."wsg"]] }, "levels.0", /no width/],
  [{ width: 2, levels: [[..."wwssg"]] }, "levels.0", /row 3 has 1 tiles/],
  [{ levels: ROWS }, "levels.0", /a list of rows belongs here/],
  [{ levels: [] }, "levels", /no levels/],
  [{ levels: [{ rows: ROWS, bugs: -1 }] }, "levels.0.bugs", /not a whole number/],
  [{ rowImages: ["images/lava-block.png"] }, "rowImages.0", /does not name one tile/],
])("refuses %j with its place", (json, path, cause) => {
  const { layout, errors } = readLayout(json, "");
  expect([layout, errors[0]?.path.join(".")]).toEqual([undefined, path]);
  expect(errors[0]?.cause).toMatch(cause);
});

test("warns of a misspelt key, a key behind water and a level without lanes", () => {
  const { warnings } = readLayout({ levels: [{ rows: ["wkw", "www", "ggg"], bugz: 2 }] }, "");
  expect(warnings.map(({ cause }) => cause).join()).toMatch(/"bugz" is ignored.*key in row 1, column 2.*no lane/);
});

test("any JSON gives either errors or a crossable layout that reads back the same", () => {
  const row = fc.string({ unit: fc.constantFrom(..."wkSssrggg"), minLength: 3, maxLength: 3 });
  const part = <T>(usual: fc.Arbitrary<T>) => fc.oneof({ weight: 6, arbitrary: usual }, fc.jsonValue({ maxDepth: 2 }));
  const rows = part(fc.array(part(row), { maxLength: 4 }));
  const level = fc.oneof(
    rows,
    fc.record({ rows, bugs: part(fc.nat(9)), rowImages: fc.jsonValue() }, { requiredKeys: ["rows"] }),
  );
  let accepted = 0;
  fc.assert(
    fc.property(
      part(fc.record({ name: part(fc.string()), levels: part(fc.array(level, { maxLength: 2 })) })),
      (json) => {
        const { layout, errors } = readLayout(json, "file");
        expect(errors.length === 0).toBe(layout !== undefined);
        if (!layout) return;
        accepted++;
        expect(layout.levels.every((read) => bestRoute(read).length > 1)).toBe(true);
        expect(readLayout(layout, "other").layout).toEqual(layout);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
  expect(accepted).toBeGreaterThan(5);
});
