import { seededRandom } from "../base/random";
import { DEFAULT_SETTINGS, type Settings } from "./settings";
import { scheduleAfterSecond, startStorm, STORM_SCHEDULE, stormPhase } from "./storm";

/** One letter a second: calm, warning, gusting or full. */
function weather(settings: Settings, seconds: number): string {
  const random = seededRandom(1);
  let schedule = STORM_SCHEDULE.initial();
  return Array.from(
    { length: seconds },
    () => stormPhase((schedule = scheduleAfterSecond(schedule, settings, random)))[0],
  ).join("");
}

test("a storm starts every 15 to 30 minutes, lasts 2 to 4, and is announced 20 seconds before", () => {
  const storms = [...weather(DEFAULT_SETTINGS, 60_000).matchAll(/(w+)(g+f+g+)c/g)];
  const intervals = storms.slice(1).map((storm, index) => storm.index - storms[index]!.index);
  const lengths = storms.map((storm) => storm[2]!.length);
  expect(new Set(storms.map((storm) => storm[1]!.length))).toEqual(new Set([20]));
  expect([Math.min(...intervals), Math.max(...intervals)].map((span) => Math.round(span / 300) * 5)).toEqual([15, 30]);
  expect(intervals.every((span) => span >= 900 && span <= 1800)).toBe(true);
  expect(lengths.every((length) => length >= 120 && length <= 240)).toBe(true);
});

test("storms that are longer than their interval still end, and are still announced", () => {
  const settings = { ...DEFAULT_SETTINGS, stormIntervalMinutes: [1, 1], stormMinutes: [2, 2] } as const;
  expect(weather(settings, 400)).toMatch(/^c{40}(w{20}g{5}f{110}g{5}){2}w{20}/);
});

test("a shorter interval takes effect at once", () => {
  const random = seededRandom(1);
  const calm = { ...startStorm(DEFAULT_SETTINGS, random), remaining: 0 };
  expect(scheduleAfterSecond(calm, { ...DEFAULT_SETTINGS, stormIntervalMinutes: [1, 2] }, random).untilNext).toBe(120);
});
