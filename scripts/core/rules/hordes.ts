import type { Column } from "../base/coordinates";
import type { Random } from "../base/random";
import { centreDistance, DEEP_SCORCH_DISTANCE, scorchRadius } from "../worldgen/geography";
import type { WorldSpec } from "../worldgen/world-spec";
import type { Settings } from "./settings";

export type HordeMob = "husk" | "skeleton";

export const HORDE_PERIOD_SECONDS = 30;
export const STORM_HUSK_PERIOD_SECONDS = 15;
/** Nothing new comes while this many monsters are within the radius. */
export const MONSTER_CAP = 10;
export const MONSTER_CAP_RADIUS = 40;

const SKELETON_SHARE = 0.35;
const STORM_HUSK_CHANCE = 0.5;

export function isDeepScorch(spec: WorldSpec, column: Column): boolean {
  return centreDistance(column) >= scorchRadius(spec) + DEEP_SCORCH_DISTANCE;
}

/** Empty when no horde comes this time. */
export function rollHorde(
  settings: Pick<Settings, "hordeChanceDay" | "hordeChanceNight">,
  isNight: boolean,
  random: Random,
): HordeMob[] {
  if (!random.chance(isNight ? settings.hordeChanceNight : settings.hordeChanceDay)) return [];
  return Array.from({ length: random.int(2, 4) }, () => (random.chance(SKELETON_SHARE) ? "skeleton" : "husk"));
}

export function rollStormHusks(random: Random): HordeMob[] {
  return random.chance(STORM_HUSK_CHANCE) ? new Array<HordeMob>(random.int(1, 2)).fill("husk") : [];
}

/** Places on an arc around a player. Script cannot set a mob's target, so they are within a skeleton's sight of 16. */
export function ambushColumns(around: Column, count: number, random: Random): Column[] {
  const bearing = random.between(0, 2 * Math.PI);
  return Array.from({ length: count }, (_, index) => {
    const angle = bearing + index * 0.3;
    const distance = random.between(12, 15);
    return {
      x: Math.floor(around.x + Math.cos(angle) * distance),
      z: Math.floor(around.z + Math.sin(angle) * distance),
    };
  });
}
