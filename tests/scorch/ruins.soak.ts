import { PLOT_SIZE } from "../../scripts/core/worldgen/scorch/atlas";
import { specOf } from "../support/world-spec";
import { around, cityOf } from "./desert-blocks";
import { NO_FAULTS, surveyRuins } from "./ruin-survey";

describe.each([11, 12, 13, 14, 15, 16, 17, 18])("seed %i", (seed) => {
  test.each(["small", "medium", "large"] as const)("a %s city and its towers are sound", (size) => {
    const spec = specOf(seed);
    const city = cityOf(spec, size);
    expect(surveyRuins(spec, around(city, city.radius)).faults).toEqual(NO_FAULTS);
    for (const { x, z } of city.towers) {
      expect(surveyRuins(spec, around({ x: x + PLOT_SIZE / 2, z: z + PLOT_SIZE / 2 }, 12)).faults).toEqual(NO_FAULTS);
    }
  });
});
