import { DEFAULT_SETTINGS } from "../rules/settings";
import { scorchRadius, zoneAt, zoneOfChunk } from "./geography";
import { bunkerSite, exitSite } from "./sites";
import { createWorldSpec, seedFromText } from "./world-spec";

test("zones end at 64, 704 and 720 on both sides", () => {
  const spec = createWorldSpec(DEFAULT_SETTINGS, "1");
  const edges = [63.9, 64, 703.9, 704, 719.9, 720];
  const zones = ["glade", "maze", "maze", "outerWall", "outerWall", "scorch"];
  expect(edges.map((x) => zoneAt(spec, { x, z: 0 }))).toEqual(zones);
  expect(edges.map((z) => zoneAt(spec, { x: 0, z: -z - 0.01 }))).toEqual(zones);
});

test("the bunker lies 1,200 to 2,100 blocks outside the wall, within 45 degrees of the exit", () => {
  for (let seed = 0; seed < 600; seed++) {
    const spec = createWorldSpec({ ...DEFAULT_SETTINGS, rings: 3 + (seed % 6) }, String(seed));
    const { room, tunnel } = exitSite(spec);
    expect([zoneOfChunk(spec, room.cx, room.cz), zoneOfChunk(spec, tunnel.cx, tunnel.cz)]).toEqual([
      "maze",
      "outerWall",
    ]);
    const { x, z } = bunkerSite(spec);
    const outside = Math.hypot(...[x, z].map((value) => Math.max(0, Math.abs(value) - scorchRadius(spec))));
    expect(outside >= 1200 && outside <= 2100).toBe(true);
    const cosine = (x * tunnel.cx + z * tunnel.cz) / Math.hypot(x, z) / Math.hypot(tunnel.cx, tunnel.cz);
    expect(cosine).toBeGreaterThan(Math.SQRT1_2);
  }
});

test("a seed comes from the setting, or else from the world and the generation", () => {
  const seed = (setting, generation) => createWorldSpec({ ...DEFAULT_SETTINGS, seed: setting }, "-42", generation).seed;
  expect([seed("", 1), seed("7", 1), seed("7", 2)]).toEqual([-42, 7, 7]);
  expect(new Set([seed("", 1), seed("", 2), seed("", 3)]).size).toBe(3);
  expect(seedFromText("9007199254740993")).not.toBe(seedFromText("9007199254740992"));
});
