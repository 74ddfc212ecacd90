import { seededRandom } from "../base/random";
import { createWorldSpec } from "../worldgen/world-spec";
import { isDeepScorch, rollHorde } from "./hordes";
import { DEFAULT_SETTINGS } from "./settings";

test.each([
  [true, 0.4],
  [false, 0.12],
])("with night %s, a horde of 2 to 4 husks and skeletons comes with chance %d", (isNight, chance) => {
  const random = seededRandom(1);
  const hordes = Array.from({ length: 20_000 }, () => rollHorde(DEFAULT_SETTINGS, isNight, random)).filter(
    (mobs) => mobs.length > 0,
  );
  expect(Math.abs(hordes.length / 20_000 - chance)).toBeLessThan(0.01);
  expect(new Set(hordes.map((mobs) => mobs.length))).toEqual(new Set([2, 3, 4]));
  expect(new Set(hordes.flat())).toEqual(new Set(["husk", "skeleton"]));
});

test("the Scorch is deep from 200 blocks outside the wall", () => {
  const spec = createWorldSpec(DEFAULT_SETTINGS, "1");
  expect([919, 920, -920, -921].map((x) => isDeepScorch(spec, { x, z: 0 }))).toEqual([false, true, false, true]);
});
