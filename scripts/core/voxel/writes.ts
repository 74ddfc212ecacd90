import { box, boxVolume, type Box } from "../base/coordinates";
import type { BoxFill, Plan, SpotFill } from "./plan";

/** One engine call. */
export type Write = BoxFill | SpotFill;

// Each takes about 2.3 ms on a desktop, so the scheduler can stop close to its budget. The game refuses 32,769.
const MAX_BOX_CELLS = 4096;
const MAX_LIST_CELLS = 1500;

/** Cuts a box into pieces of at most `maxCells`, lowest first, so that nothing is placed before its support. */
export function sliceBox(whole: Box, maxCells: number = MAX_BOX_CELLS): Box[] {
  if (boxVolume(whole) <= maxCells) return [whole];
  const { min, max } = whole;
  const stepZ = Math.min(max.z - min.z + 1, maxCells);
  const stepX = Math.min(max.x - min.x + 1, Math.floor(maxCells / stepZ));
  const stepY = Math.floor(maxCells / (stepX * stepZ));
  const pieces: Box[] = [];
  for (let y = min.y; y <= max.y; y += stepY) {
    for (let x = min.x; x <= max.x; x += stepX) {
      for (let z = min.z; z <= max.z; z += stepZ) {
        const end = (from: number, step: number, limit: number): number => Math.min(from + step - 1, limit);
        pieces.push(box(x, y, z, end(x, stepX, max.x), end(y, stepY, max.y), end(z, stepZ, max.z)));
      }
    }
  }
  return pieces;
}

/** The engine calls that put a plan's blocks into the world, in the order in which they must be made. */
export function writesOf(plan: Plan): Write[] {
  const writes: Write[] = [];
  for (const fill of plan.boxes) {
    if (boxVolume(fill.box) <= MAX_BOX_CELLS) writes.push(fill);
    else for (const piece of sliceBox(fill.box)) writes.push({ box: piece, block: fill.block });
  }
  for (const { block, positions } of plan.spotFills()) {
    if (positions.length <= MAX_LIST_CELLS) writes.push({ block, positions });
    else
      for (let start = 0; start < positions.length; start += MAX_LIST_CELLS) {
        writes.push({ block, positions: positions.slice(start, start + MAX_LIST_CELLS) });
      }
  }
  return writes;
}
