import { findImportCycles } from "../../tools/ci/import-cycles";
import { readVerdict } from "../../tools/ci/mojang-report";
import { folderWith } from "../support/tool";

test("finds a cycle of run-time imports, but not one of types", () => {
  const root = folderWith({
    "src/a.ts": 'import { b } from "./b"; export const a = () => b; export type A = 1;',
    "src/b.ts": 'export { c as b } from "./c";',
    "src/c.ts": 'import { a } from "./a"; import { d } from "./d"; export const c = () => [a, d];',
    "src/d.ts": 'import type { A } from "./a"; export const d: A = 1;',
  });
  const cycles = findImportCycles(root, ["src"]);
  expect(cycles.map((cycle) => [...new Set(cycle.split(" -> "))].sort())).toEqual([
    ["src/a.ts", "src/b.ts", "src/c.ts"],
  ]);
});

test("a finding of Mojang's validator is excused only where it is expected", () => {
  const loose = (p: string) => ({ iTp: 3, gId: "CADDONREQ", gIx: 101, p });
  const items = [loose("/maze_escape_bp/biomes/maze.biome.json"), loose("/maze_escape_rp/fogs/mist.json")];
  const { errors, expected } = readVerdict({
    items,
    info: { summary: { CADDONREQ: { 101: { defaultMessage: "Loose" } } } },
  });
  expect([errors, expected]).toEqual([["CADDONREQ 101 /maze_escape_rp/fogs/mist.json: Loose"], 1]);
});
