import { join } from "node:path";
import { parse } from "jsonc-parser";
import { buildAddon } from "../../tools/build/addon";
import { ADDON_VERSION, BEHAVIOR_PACK_UUID, RESOURCE_PACK_UUID } from "../../tools/build/manifests";
import { textBytes, zipFiles } from "../../tools/build/zip";
import { folderWith, snapshot, tool } from "../support/tool";

const OTHER = "11111111-2222-4333-8444-555555555555";
const IMPORTED = "aaaaaaaa-bbbb-4ccc-8ddd-eeeeeeeeeeee";
const WORLD = "worlds/Été 2";
const LIST = `${WORLD}/world_behavior_packs.json`;

const manifest = (uuid: string, version: number[]) =>
  JSON.stringify({ header: { uuid, version }, modules: [{ type: "data" }] });
const list = (uuid: string, version: number[]) => JSON.stringify([{ pack_id: uuid, version }]);
const archive = (files: Record<string, string>) =>
  zipFiles(new Map(Object.entries(files).map(([path, text]) => [path, textBytes(text)])));
const serverWith = (files: Record<string, string> = {}) =>
  folderWith({
    "server.properties": "\ufeff# level-name=Old\r\nserver-name=x\r\nlevel-name = Été 2 \r\n",
    [`${WORLD}/level.dat`]: "level",
    ...files,
  });
const ours = { pack_id: BEHAVIOR_PACK_UUID, version: ADDON_VERSION };

// Most tests install a ready-built file, which saves a build each.
let downloads: string;
let addon: string;
beforeAll(async () => {
  downloads = folderWith({
    "maze-escape.mcaddon": (await buildAddon()).bytes,
    "holes.mcpack": archive({ "manifest.json": manifest(IMPORTED, [1, 2, 3]), "scripts/main.js": "holes" }),
    "twin.mcpack": archive({ "twin/manifest.json": manifest(IMPORTED, [1, 2, 4]) }),
    "escaping.mcpack": archive({ "manifest.json": manifest(IMPORTED, [1, 0, 0]), "../outside.txt": "x" }),
    "bare.mcpack": archive({ "readme.txt": "x" }),
    "skin.mcpack": archive({ "manifest.json": "{}" }),
    "maze.json": "{}",
  });
  addon = join(downloads, "maze-escape.mcaddon");
});

test("builds and installs beside other packs, and a second run changes nothing", async () => {
  const server = serverWith({
    "behavior_packs/holes/manifest.json": manifest(OTHER, [2, 0, 0]),
    [LIST]: `// ours\n${list(OTHER, [2, 0, 0])}`,
    [`${WORLD}/world_resource_packs.json`]: "null\n",
  });
  const before = snapshot(server);
  expect((await tool("install", server, join(downloads, "holes.mcpack"))).code).toBe(0);

  const after = snapshot(server);
  expect(after[LIST]).toContain("// ours");
  expect(parse(after[LIST]!)).toEqual([
    { pack_id: OTHER, version: [2, 0, 0] },
    ours,
    { pack_id: IMPORTED, version: [1, 2, 3] },
  ]);
  expect(parse(after[`${WORLD}/world_resource_packs.json`]!)).toEqual([{ ...ours, pack_id: RESOURCE_PACK_UUID }]);
  expect(after["behavior_packs/holes/manifest.json"]).toBe(before["behavior_packs/holes/manifest.json"]);
  expect(after["behavior_packs/holes_2/scripts/main.js"]).toBe("holes");
  expect(after["behavior_packs/maze_escape_bp/scripts/main.js"]).toBeDefined();
  expect(after["resource_packs/maze_escape_rp/texts/fr_FR.lang"]).toContain("pack.name");

  expect((await tool("install", server, addon, join(downloads, "holes.mcpack"))).code).toBe(0);
  expect(snapshot(server)).toEqual(after);
});

test("upgrades a shared copy in place, for every world that uses it", async () => {
  const unrelated = list(OTHER, [1, 0, 0]);
  const server = serverWith({
    "behavior_packs/My maze/manifest.json": manifest(BEHAVIOR_PACK_UUID, [0, 9, 0]),
    "behavior_packs/My maze/stale.json": "{}",
    "behavior_packs/older/manifest.json": manifest(BEHAVIOR_PACK_UUID, [0, 8, 0]),
    [LIST]: list(BEHAVIOR_PACK_UUID, [0, 9, 0]),
    "worlds/second/world_behavior_packs.json": list(BEHAVIOR_PACK_UUID, [0, 9, 0]),
    "worlds/third/world_behavior_packs.json": unrelated,
  });
  expect((await tool("install", server, addon)).messages).toContain("replaced 0.9.0");

  const after = snapshot(server);
  expect(Object.keys(after).filter((path) => /^behavior_packs\/[^/]+$|stale/.test(path))).toEqual([
    "behavior_packs/My maze",
  ]);
  expect([parse(after[LIST]!), parse(after["worlds/second/world_behavior_packs.json"]!)]).toEqual([[ours], [ours]]);
  expect(after["worlds/third/world_behavior_packs.json"]).toBe(unrelated);
});

test("upgrades the copy inside a world that came from a device", async () => {
  const inside = `${WORLD}/behavior_packs/MazeEscape/manifest.json`;
  const server = serverWith({ [inside]: manifest(BEHAVIOR_PACK_UUID, [0, 9, 0]) });
  await tool("install", server, addon);
  expect(parse(snapshot(server)[inside]!).header.version).toEqual(ADDON_VERSION);
  expect(snapshot(server).behavior_packs).toBeUndefined();
});

test("downgrades only when told to", async () => {
  const server = serverWith({ "behavior_packs/a/manifest.json": manifest(BEHAVIOR_PACK_UUID, [99, 0, 0]) });
  expect(await tool("install", server, addon)).toEqual({
    code: 1,
    messages: expect.stringContaining("--allow-downgrade"),
  });
  expect((await tool("install", server, addon, "--allow-downgrade")).code).toBe(0);
});

test.each<[string, Record<string, string>, string[]]>([
  ["set level-name to one of: Été 2", { "server.properties": "level-name=Gone" }, []],
  ['no world "../worlds"', { "server.properties": "level-name=../worlds" }, []],
  [
    "world_resource_packs.json: line 2: this is not a JSON list",
    { [`${WORLD}/world_resource_packs.json`]: "[\n{" },
    [],
  ],
  ["resource_packs", { resource_packs: "a file in the way" }, []],
  ["no such file", {}, ["gone.mcpack"]],
  ["not a zip archive", {}, ["maze.json"]],
  ["holds no manifest.json", {}, ["bare.mcpack"]],
  ["not a behaviour or resource pack", {}, ["skin.mcpack"]],
  ["leaves the pack", {}, ["escaping.mcpack"]],
  ["the same pack as", {}, ["holes.mcpack", "twin.mcpack"]],
])("changes nothing when it fails with: %s", async (message, files, packs) => {
  const server = serverWith(files);
  const before = snapshot(server);
  const result = await tool("install", server, addon, ...packs.map((pack) => join(downloads, pack)));
  expect(result).toEqual({ code: 1, messages: expect.stringContaining(message) });
  expect(snapshot(server)).toEqual(before);
});

test("says so when the folder is not a server", async () => {
  expect(await tool("install", folderWith())).toEqual({
    code: 1,
    messages: expect.stringContaining("server.properties"),
  });
});
