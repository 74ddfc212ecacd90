import { block, type BlockSpec } from "../../voxel/block";
import type { Plan } from "../../voxel/plan";
import {
  ALL_COLUMNS,
  both,
  either,
  fillMask,
  highestLevel,
  levelMasks,
  lowestLevel,
  NO_COLUMNS,
  positiveMask,
  without,
  type Mask,
} from "./lattice";
import { MESA_TOPS, type Landform, type Relief } from "./terrain";

const SOIL_DEPTH = 3;
const SANDSTONE_DEPTH = 4;

const SAND = block("sand");
const RED_SAND = block("red_sand");
const PACKED_MUD = block("packed_mud");
const SANDSTONE = block("sandstone");
/** Soils that change with height, which draws contour lines on hills and ash beds on burnt ground. */
const HILL_SOILS = [
  block("packed_mud"),
  block("packed_mud"),
  block("coarse_dirt"),
  block("packed_mud"),
  block("hardened_clay"),
];
const BURNT_SOILS = [block("blackstone"), block("gray_terracotta"), block("smooth_basalt"), block("black_terracotta")];
/** From tier 1 up. */
const MESA_STRATA = [
  block("red_sandstone"),
  block("hardened_clay"),
  block("white_terracotta"),
  block("orange_terracotta"),
  block("red_terracotta"),
  block("hardened_clay"),
  block("yellow_terracotta"),
  block("orange_terracotta"),
  block("hardened_clay"),
];

function hillSoil(y: number): BlockSpec {
  return HILL_SOILS[(y >> 1) % HILL_SOILS.length] as BlockSpec;
}

/** Whether a dead bush would stay on the surface block of this landform at this height. */
export function bearsPlants(landform: Landform, y: number): boolean {
  if (landform === "hills") return hillSoil(y) !== PACKED_MUD;
  return landform === "mesa" ? y === MESA_TOPS.at(-1) : landform !== "burnt";
}

/** The lowest layer of a chunk's crust. */
export function crustBottom(relief: Relief): number {
  return lowestLevel(relief.ground) - SOIL_DEPTH - SANDSTONE_DEPTH + 1;
}

/** The columns that reach each stratum, from tier 1 up. */
function mesaMasks({ mesaTier }: Relief): Mask[] {
  if (highestLevel(mesaTier) <= 0) return [];
  const lowest = lowestLevel(mesaTier);
  const exact = levelMasks(mesaTier);
  const masks: Mask[] = [];
  let reached = NO_COLUMNS;
  for (let tier = lowest + exact.length - 1; tier > 0; tier--) {
    reached = tier <= lowest ? ALL_COLUMNS : either(reached, exact[tier - lowest] as Mask);
    masks.unshift(reached);
  }
  return masks;
}

/** The columns that reach each level, from those that end there. */
function layersOf(levels: readonly Mask[]): Mask[] {
  const layers = [ALL_COLUMNS];
  for (let index = 1; index < levels.length; index++)
    layers.push(without(layers[index - 1] as Mask, levels[index - 1] as Mask));
  return layers;
}

/** Draws sandstone, then soil and mesas on it. Returns the columns whose ground is at each height. */
export function drawGround(plan: Plan, relief: Relief, cx: number, cz: number): (y: number) => Mask {
  const lowest = lowestLevel(relief.ground);
  const soilBottom = lowest - SOIL_DEPTH + 1;
  fillMask(plan, cx, cz, ALL_COLUMNS, crustBottom(relief), soilBottom - 1, SANDSTONE);

  const levels = levelMasks(relief.ground);
  const strata = mesaMasks(relief);
  const underMesa = strata.find((_, index) => (MESA_TOPS[index + 1] as number) >= lowest + levels.length - 1);
  const bare = without(ALL_COLUMNS, underMesa ?? NO_COLUMNS);
  const burnt = both(bare, positiveMask(relief.burnt));
  const unburnt = without(bare, burnt);
  const rock = both(unburnt, positiveMask(relief.rock));
  const sandy = without(unburnt, rock);
  const red = both(sandy, positiveMask(relief.red));
  const yellow = without(sandy, red);
  const layers = sandy === NO_COLUMNS ? levels : layersOf(levels);
  levels.forEach((level, index) => {
    const y = lowest + index;
    // A layer has one ragged edge where a terrace has two, so it takes fewer boxes. Only sand is the same all the way up.
    const layer = layers[index] as Mask;
    const bottom = index === 0 ? soilBottom : y;
    fillMask(plan, cx, cz, both(layer, yellow), bottom, y, SAND);
    fillMask(plan, cx, cz, both(layer, red), bottom, y, RED_SAND);
    if (sandy === ALL_COLUMNS) return;
    fillMask(plan, cx, cz, both(level, rock), soilBottom, y, hillSoil(y));
    fillMask(plan, cx, cz, both(level, burnt), soilBottom, y, BURNT_SOILS[y % BURNT_SOILS.length] as BlockSpec);
  });
  strata.forEach((mask, index) => {
    const bottom = Math.max(soilBottom, (MESA_TOPS[index] as number) + 1);
    fillMask(plan, cx, cz, mask, bottom, MESA_TOPS[index + 1] as number, MESA_STRATA[index] as BlockSpec);
  });
  return (y) => levels[y - lowest] ?? NO_COLUMNS;
}
