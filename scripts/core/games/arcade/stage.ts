import type { Position } from "../../base/coordinates";
import { block } from "../../voxel/block";
import type { Plan } from "../../voxel/plan";

const RIM = block("polished_blackstone");
const INLAY = block("dark_oak_planks");
const LAMP = block("ochre_froglight");
const LIGHT = block("light_block_15");
const LIGHT_SPACING = 4;

/** How far a {@link drawFrame} reaches beyond what it surrounds. */
export const FRAME_WIDTH = 2;

/** A table under the columns from 0/0 to `x`/`z`, with its top at `y`, whose rim shows around them. */
export function drawFrame(plan: Plan, { x, y, z }: Position): void {
  plan.fill(-FRAME_WIDTH, 0, -FRAME_WIDTH, x + FRAME_WIDTH, y, z + FRAME_WIDTH, RIM);
  plan.fill(-1, y, -1, x + 1, y, z + 1, INLAY);
  for (const cornerX of [-FRAME_WIDTH, x + FRAME_WIDTH]) {
    for (const cornerZ of [-FRAME_WIDTH, z + FRAME_WIDTH]) {
      plan.set(cornerX, y + 1, cornerZ, RIM);
      plan.set(cornerX, y + 2, cornerZ, LAMP);
    }
  }
}

/** Invisible lights at height `y`, because the arcade shares the Overworld's nights. */
export function drawLights(plan: Plan, { x, y, z }: Position): void {
  if (y > plan.bounds.max.y) return;
  for (let lightX = 1; lightX <= x; lightX += LIGHT_SPACING) {
    if (!plan.touches(lightX, 0, lightX, z)) continue;
    for (let lightZ = 1; lightZ <= z; lightZ += LIGHT_SPACING) plan.set(lightX, y, lightZ, LIGHT);
  }
}
