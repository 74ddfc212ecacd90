import { DEFAULT_SETTINGS, findSettingKey, formatSetting, parseSetting, SETTING_KEYS } from "./settings";

test.each(SETTING_KEYS)("the default of %s is allowed, and reads back from its own text", (key) => {
  expect(parseSetting(key, formatSetting(DEFAULT_SETTINGS[key]))).toEqual(DEFAULT_SETTINGS[key]);
});

test.each([
  ["rings", "8", 8],
  ["rings", "9", undefined],
  ["rings", "4.5", undefined],
  ["rings", "", undefined],
  ["rings", "0x4", undefined],
  ["rings", null, undefined],
  ["patternCycle", 7, undefined],
  ["borrowSky", " OFF ", false],
  ["borrowSky", "constructor", undefined],
  ["hordeChanceDay", ".5", 0.5],
  ["hordeChanceDay", NaN, undefined],
  ["bunkerDistance", "1500", [1500, 1500]],
  ["bunkerDistance", "1000 to 1200", [1000, 1200]],
  ["bunkerDistance", [400, 500], [400, 500]],
  ["bunkerDistance", "2000-1000", undefined],
  ["bunkerDistance", [400, 500, 600], undefined],
  ["seed", "x".repeat(65), undefined],
])("%s reads %p as %p", (key, input, expected) => {
  expect(parseSetting(key, input)).toEqual(expected);
});

test("a key is found in any spelling", () => {
  expect(["wall_moves_per_night", "WALLMOVESPERNIGHT", "walls"].map(findSettingKey)).toEqual([
    "wallMovesPerNight",
    "wallMovesPerNight",
    undefined,
  ]);
});
