import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseConfig } from "../../tools/build/config";
import { BEHAVIOR_FOLDER } from "../../tools/build/manifests";
import { bytesText, unzipFiles } from "../../tools/build/zip";
import { writeOutputs } from "../../tools/io/output";
import { folderWith, snapshot, tool } from "../support/tool";

test("build puts the settings of a UTF-16 config file into the script", async () => {
  const folder = folderWith({
    "a.toml": Buffer.from('\ufeff[maze]\r\nseed = "built-in seed"\r\nringz = 4\r\n', "utf16le"),
  });
  const { code, messages } = await tool("build", "--out", join(folder, "new/out"), "--config", join(folder, "a.toml"));
  expect([code, messages]).toEqual([0, expect.stringMatching(/maze\.ringz: .* Did you mean rings\?/)]);
  const files = unzipFiles(readFileSync(join(folder, "new/out/maze-escape.mcaddon")));
  expect(bytesText(files.get(`${BEHAVIOR_FOLDER}/scripts/main.js`)!)).toContain("built-in seed");
});

test.each([
  ["[maze]\nrings = 9", 'maze.rings: rings cannot be "9". Use 3, 4 ... 8.'],
  ["rings = 4\n[b]\nrings = 5", "b.rings: rings is already set to 4"],
  ["rings = 4\nseed = abc", "line 2: this is not valid TOML"],
])("a bad config file exits with 1 and writes nothing: %j", async (source, message) => {
  const folder = folderWith({ "a.toml": source });
  const result = await tool("build", "--out", join(folder, "out"), "--config", join(folder, "a.toml"));
  expect(result).toEqual({ code: 1, messages: expect.stringContaining(`a.toml: ${message}`) });
  expect(result.messages).not.toMatch(/\n\s+at /);
  expect(Object.keys(snapshot(folder))).toEqual(["a.toml"]);
});

test.each([[["build", "--output"]], [["build", "--out"]], [["build", "extra"]], [["install"]]])(
  "%j is bad usage",
  async (args) => {
    expect(await tool(...args)).toEqual({ code: 2, messages: expect.stringContaining("--help") });
  },
);

test("settings are read from any table, in any spelling", () => {
  const source = `
    seed = -9223372036854775807
    [a.b]
    DAY_MINUTES = "12.5"
    bunkerDistance = { min = 500, max = 900 }
    [[storms]]
    storm-minutes = [1, 2]
    heatLethal = false`;
  expect(parseConfig("a.toml", source)).toEqual({
    settings: {
      seed: "-9223372036854775807",
      dayMinutes: 12.5,
      bunkerDistance: [500, 900],
      stormMinutes: [1, 2],
      heatLethal: false,
    },
    warnings: [],
  });
});

test("old line ends and no-break spaces are read as plain ones, except in a text", () => {
  expect(parseConfig("a.toml", '# a\rrings\u00a0= 4\rseed = "a\u00a0b"').settings).toEqual({
    rings: 4,
    seed: "a\u00a0b",
  });
});

test("when the last output cannot be written, the earlier ones are undone", () => {
  const folder = folderWith({ "old.txt": "old", "gone/a.txt": "a", "taken/inner.txt": "inner" });
  const before = snapshot(folder);
  const outputs = [
    ["old.txt", "new"],
    ["made/deep/new.txt", "new"],
    ["gone", null],
    ["taken", "a file"],
  ] as const;
  expect(() => writeOutputs(outputs.map(([path, output]) => [join(folder, path), output]))).toThrow(/taken: a folder/);
  expect(snapshot(folder)).toEqual(before);
});
