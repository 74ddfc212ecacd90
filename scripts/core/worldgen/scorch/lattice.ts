import type { BlockSpec } from "../../voxel/block";
import type { Plan } from "../../voxel/plan";

/**
 * A field sampled every 4 blocks over one chunk: 5 x 5 nodes, row by row, the last ones shared with the neighbours.
 * Nodes are whole sixteenths, so interpolation is exact and every way of reading a column agrees.
 */
export type Lattice = number[];

/** Columns of one chunk: 16 rows along z, with one bit for each x. */
export type Mask = readonly number[];

export const NODE_SPACING = 4;
export const NODES_PER_SIDE = 5;
export const NO_COLUMNS: Mask = new Array<number>(16).fill(0);
export const ALL_COLUMNS: Mask = new Array<number>(16).fill(0xffff);

export function toNode(value: number): number {
  return Math.floor(value * 16);
}

/** The field, rounded down, at a column from 0 to 15 on each axis. */
export function levelAt(lattice: Lattice, x: number, z: number): number {
  const node = (z >> 2) * NODES_PER_SIDE + (x >> 2);
  const east = x & 3;
  const south = z & 3;
  const north = (lattice[node] as number) * (4 - east) + (lattice[node + 1] as number) * east;
  const far = (lattice[node + 5] as number) * (4 - east) + (lattice[node + 6] as number) * east;
  return (north * (4 - south) + far * south) >> 8;
}

export function lowestLevel(lattice: Lattice): number {
  return Math.min(...lattice) >> 4;
}

export function highestLevel(lattice: Lattice): number {
  return Math.max(...lattice) >> 4;
}

/** The columns at each level, from {@link lowestLevel} up. */
export function levelMasks(lattice: Lattice): Mask[] {
  const lowest = lowestLevel(lattice);
  const count = highestLevel(lattice) - lowest + 1;
  if (count === 1) return [ALL_COLUMNS];
  const masks: number[][] = [];
  for (let level = 0; level < count; level++) masks.push(NO_COLUMNS.slice());
  const offset = lowest << 6;
  for (let z = 0; z < 16; z++) {
    const south = z & 3;
    const north = 4 - south;
    let node = (z >> 2) * NODES_PER_SIDE;
    let left = (lattice[node] as number) * north + (lattice[node + 5] as number) * south - offset;
    for (let x = 0; x < 16; x += 4) {
      node++;
      const right = (lattice[node] as number) * north + (lattice[node + 5] as number) * south - offset;
      if (left >> 6 === right >> 6) {
        ((masks[left >> 6] as number[])[z] as number) |= 15 << x;
      } else {
        for (let east = 0, value = left * 4; east < 4; east++, value += right - left) {
          ((masks[value >> 8] as number[])[z] as number) |= 1 << (x + east);
        }
      }
      left = right;
    }
  }
  return masks;
}

/** The columns where the field is 0 or more. */
export function positiveMask(lattice: Lattice): Mask {
  const lowest = lowestLevel(lattice);
  if (lowest >= 0) return ALL_COLUMNS;
  if (highestLevel(lattice) < 0) return NO_COLUMNS;
  return levelMasks(lattice).slice(-lowest).reduce(either);
}

export function either(a: Mask, b: Mask): Mask {
  return a === NO_COLUMNS ? b : a.map((row, z) => row | (b[z] as number));
}

export function both(a: Mask, b: Mask): Mask {
  if (a === NO_COLUMNS || b === ALL_COLUMNS) return a;
  if (b === NO_COLUMNS || a === ALL_COLUMNS) return b;
  const rows = a.slice();
  let any = 0;
  for (let z = 0; z < 16; z++) any |= (rows[z] as number) &= b[z] as number;
  return any === 0 ? NO_COLUMNS : rows;
}

export function without(a: Mask, b: Mask): Mask {
  if (a === NO_COLUMNS || b === NO_COLUMNS) return a;
  if (b === ALL_COLUMNS) return NO_COLUMNS;
  const rows = a.slice();
  for (let z = 0; z < 16; z++) (rows[z] as number) &= ~(b[z] as number);
  return rows;
}

/** Fills a mask's columns between two heights, with few boxes. */
export function fillMask(
  plan: Plan,
  cx: number,
  cz: number,
  mask: Mask,
  y0: number,
  y1: number,
  block: BlockSpec,
): void {
  if (mask === NO_COLUMNS || y0 > y1) return;
  const west = cx * 16;
  const north = cz * 16;
  if (mask === ALL_COLUMNS) return plan.fill(west, y0, north, west + 15, y1, north + 15, block);
  const rows = mask.slice();
  for (let z = 0; z < 16; z++) {
    for (let row = rows[z] as number; row !== 0;) {
      const first = row & -row;
      const run = row & ~(row + first);
      let last = z;
      while (last < 15 && ((rows[last + 1] as number) & run) === run) (rows[++last] as number) ^= run;
      plan.fill(west + 31 - Math.clz32(first), y0, north + z, west + 31 - Math.clz32(run), y1, north + last, block);
      row ^= run;
    }
  }
}
