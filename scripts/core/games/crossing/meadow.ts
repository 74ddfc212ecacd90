import { box, type Box } from "../../base/coordinates";
import { hash } from "../../base/random";
import { block, type BlockSpec } from "../../voxel/block";
import type { Plan } from "../../voxel/plan";

export const MEADOW_GROUND = block("grass_block");

const MARGIN = 16;
const TREE_SPACING = 7;
const TREE_TOP = 7;
/** Trees keep this far from the board, so that no crown hides a tile from the camera. */
const TREE_COLUMNS = [5, 12];
const FLOWERS_PER_ROW = 3;
const TREES = [
  { trunk: block("cherry_log"), leaves: block("cherry_leaves", { persistent_bit: true }) },
  { trunk: block("oak_log"), leaves: block("oak_leaves", { persistent_bit: true }) },
  { trunk: block("birch_log"), leaves: block("birch_leaves", { persistent_bit: true }) },
] as const;
const FLOWERS = [block("poppy"), block("dandelion"), block("oxeye_daisy")];

/** A board's bounds with the meadow around it. */
export function meadowBounds({ min, max }: Box): Box {
  return box(min.x - MARGIN, 0, min.z - MARGIN / 2, max.x + MARGIN, TREE_TOP, max.z);
}

/** Trees and flowers to the left and right of a board. */
export function drawMeadow(plan: Plan, { min, max }: Box): void {
  for (const [edge, outward] of [
    [min.x, -1],
    [max.x, 1],
  ] as const) {
    if (!plan.touches(edge - MARGIN, min.z - MARGIN, edge + MARGIN, max.z)) continue;
    for (let z = Math.max(min.z, plan.bounds.min.z); z <= Math.min(max.z, plan.bounds.max.z); z++) {
      for (let flower = 0; flower < FLOWERS_PER_ROW; flower++) {
        const x = edge + outward * (1 + (hash(edge, z, flower) % MARGIN));
        plan.set(x, 0, z, FLOWERS[flower] as BlockSpec);
      }
    }
    for (const distance of TREE_COLUMNS) {
      for (let z = min.z - 4; z <= max.z - 4; z += TREE_SPACING) {
        const luck = hash(edge, distance, z);
        drawTree(plan, edge + outward * (distance + (luck % 3)), z + ((luck >>> 4) % 3), luck >>> 8);
      }
    }
  }
}

function drawTree(plan: Plan, x: number, z: number, luck: number): void {
  if (!plan.touches(x - 2, z - 2, x + 2, z + 2)) return;
  const { trunk, leaves } = TREES[luck % TREES.length] ?? TREES[0];
  const top = TREE_TOP - 1 - ((luck >>> 4) % 2);
  plan.fill(x - 2, top - 2, z - 1, x + 2, top - 1, z + 1, leaves);
  plan.fill(x - 1, top - 2, z - 2, x + 1, top - 1, z + 2, leaves);
  plan.fill(x - 1, top, z - 1, x + 1, top, z + 1, leaves);
  plan.fill(x, top + 1, z, x, top + 1, z, leaves);
  plan.fill(x, 0, z, x, top - 1, z, trunk);
}
