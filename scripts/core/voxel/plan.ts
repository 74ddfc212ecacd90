import { box, boxVolume, type Box, type Position } from "../base/coordinates";
import type { Message } from "../texts/message";
import type { BlockSpec } from "./block";

/** What needs more than a block write. Fixtures are applied after all of a plan's blocks. */
export type Fixture =
  /** Fills the chest or barrel that the plan put at this place. */
  | { readonly kind: "loot"; readonly at: Position; readonly lootTable: string }
  /** Writes on, and waxes, the sign that the plan put at this place. */
  | { readonly kind: "sign"; readonly at: Position; readonly text: Message }
  | { readonly kind: "entity"; readonly at: Position; readonly typeId: string; readonly spawnEvent?: string };

export interface BoxFill {
  readonly box: Box;
  readonly block: BlockSpec;
}

export interface SpotFill {
  readonly positions: Position[];
  readonly block: BlockSpec;
}

interface SpotList {
  readonly block: BlockSpec;
  /** From 1. */
  readonly number: number;
  positions: Position[];
  /** Later strokes have covered some of `positions`. */
  isPartlyCovered: boolean;
}

/**
 * A drawing in world coordinates. Later strokes cover earlier ones, and whatever falls outside the bounds is
 * dropped, so a structure that spans chunks is drawn whole into each of them.
 *
 * The engine receives the boxes in order, then one list for each material of single blocks, in order of first use.
 * So draw a support before what rests on it, use `fill` for bulk and `set` for accents, and keep materials few.
 */
export class Plan {
  readonly boxes: BoxFill[] = [];
  readonly fixtures: Fixture[] = [];
  /** Each material's single blocks, in order of first use. */
  private readonly lists: SpotList[] = [];
  private readonly listOf = new Map<BlockSpec, SpotList>();
  private lastList: SpotList | undefined;
  /** For each cell, the number of the list whose single block shows there, or 0. A Map is far slower in QuickJS. */
  private owners: Uint16Array | undefined;
  private readonly sizeX: number;
  private readonly sizeZ: number;

  constructor(readonly bounds: Box) {
    this.sizeX = bounds.max.x - bounds.min.x + 1;
    this.sizeZ = bounds.max.z - bounds.min.z + 1;
  }

  get isEmpty(): boolean {
    return this.boxes.length + this.lists.length + this.fixtures.length === 0;
  }

  /** Whether any of these columns is in bounds; lets a generator skip what cannot show. */
  touches(x0: number, z0: number, x1: number, z1: number): boolean {
    const { min, max } = this.bounds;
    return x1 >= min.x && x0 <= max.x && z1 >= min.z && z0 <= max.z;
  }

  /** Both corners are included, the low one first. An inverted range draws nothing. */
  fill(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number, block: BlockSpec): void {
    const { min, max } = this.bounds;
    if (x0 < min.x) x0 = min.x;
    if (y0 < min.y) y0 = min.y;
    if (z0 < min.z) z0 = min.z;
    if (x1 > max.x) x1 = max.x;
    if (y1 > max.y) y1 = max.y;
    if (z1 > max.z) z1 = max.z;
    if (x0 > x1 || y0 > y1 || z0 > z1) return;
    if (this.owners) this.dropSpotsIn(this.owners, x0, y0, z0, x1, y1, z1);
    this.boxes.push({ box: { min: { x: x0, y: y0, z: z0 }, max: { x: x1, y: y1, z: z1 } }, block });
  }

  fillBox({ min, max }: Box, block: BlockSpec): void {
    this.fill(min.x, min.y, min.z, max.x, max.y, max.z, block);
  }

  set(x: number, y: number, z: number, block: BlockSpec): void {
    this.setAll(x, y, z, x, y, z, block);
  }

  /** {@link set} for every place in a box, which is much cheaper than a call for each. Corners as in {@link fill}. */
  setAll(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number, block: BlockSpec): void {
    const { min, max } = this.bounds;
    if (x0 < min.x) x0 = min.x;
    if (y0 < min.y) y0 = min.y;
    if (z0 < min.z) z0 = min.z;
    if (x1 > max.x) x1 = max.x;
    if (y1 > max.y) y1 = max.y;
    if (z1 > max.z) z1 = max.z;
    if (x0 > x1 || y0 > y1 || z0 > z1) return;
    const { sizeX, sizeZ } = this;
    const owners = (this.owners ??= new Uint16Array(boxVolume(this.bounds)));
    const list = block === this.lastList?.block ? this.lastList : (this.listOf.get(block) ?? this.addList(block));
    this.lastList = list;
    const { number, positions } = list;
    const layer = sizeX * sizeZ;
    const corner = (y0 - min.y) * layer - min.z * sizeX - min.x;
    let count = positions.length;
    for (let x = x0; x <= x1; x++) {
      for (let z = z0; z <= z1; z++) {
        for (let y = y0, index = corner + z * sizeX + x; y <= y1; y++, index += layer) {
          const earlier = owners[index] as number;
          if (earlier === number) continue;
          if (earlier) (this.lists[earlier - 1] as SpotList).isPartlyCovered = true;
          owners[index] = number;
          positions[count++] = { x, y, z };
        }
      }
    }
  }

  attach(fixture: Fixture): void {
    if (this.contains(fixture.at.x, fixture.at.y, fixture.at.z)) this.fixtures.push(fixture);
  }

  /** What the plan puts at a place so far; undefined where it leaves the world as it is. */
  blockAt(x: number, y: number, z: number): BlockSpec | undefined {
    if (!this.contains(x, y, z)) return undefined;
    const owner = this.owners?.[this.indexOf(x, y, z)];
    if (owner) return this.lists[owner - 1]?.block;
    for (let index = this.boxes.length - 1; index >= 0; index--) {
      const fill = this.boxes[index] as BoxFill;
      const { min, max } = fill.box;
      if (x >= min.x && x <= max.x && y >= min.y && y <= max.y && z >= min.z && z <= max.z) return fill.block;
    }
    return undefined;
  }

  spotFills(): SpotFill[] {
    const fills: SpotFill[] = [];
    for (const list of this.lists) {
      if (list.isPartlyCovered) this.dropCovered(this.owners as Uint16Array, list);
      if (list.positions.length > 0) fills.push({ block: list.block, positions: list.positions });
    }
    return fills;
  }

  private addList(block: BlockSpec): SpotList {
    const list = { block, number: this.lists.length + 1, positions: [], isPartlyCovered: false };
    this.lists.push(list);
    this.listOf.set(block, list);
    return list;
  }

  private contains(x: number, y: number, z: number): boolean {
    const { min, max } = this.bounds;
    return x >= min.x && x <= max.x && z >= min.z && z <= max.z && y >= min.y && y <= max.y;
  }

  private indexOf(x: number, y: number, z: number): number {
    const { min } = this.bounds;
    return ((y - min.y) * this.sizeZ + z - min.z) * this.sizeX + x - min.x;
  }

  private dropSpotsIn(
    owners: Uint16Array,
    x0: number,
    y0: number,
    z0: number,
    x1: number,
    y1: number,
    z1: number,
  ): void {
    for (const list of this.lists) {
      for (const { x, y, z } of list.positions) {
        if (y < y0 || y > y1 || x < x0 || x > x1 || z < z0 || z > z1) continue;
        owners[this.indexOf(x, y, z)] = 0;
        list.isPartlyCovered = true;
      }
    }
  }

  /** A place that was covered and set again is listed twice, so each is struck off as it is kept. */
  private dropCovered(owners: Uint16Array, list: SpotList): void {
    const { sizeX, sizeZ } = this;
    const origin = this.indexOf(0, 0, 0);
    const { number, positions } = list;
    const kept: Position[] = [];
    const indices: number[] = [];
    let count = 0;
    for (const at of positions) {
      const index = origin + (at.y * sizeZ + at.z) * sizeX + at.x;
      if (owners[index] !== number) continue;
      owners[index] = 0;
      kept[count] = at;
      indices[count++] = index;
    }
    while (count > 0) owners[indices[--count] as number] = number;
    list.positions = kept;
    list.isPartlyCovered = false;
  }
}

/** A plan for one chunk, between two heights. */
export function chunkPlan(cx: number, cz: number, minY: number, maxY: number): Plan {
  return new Plan(box(cx * 16, minY, cz * 16, cx * 16 + 15, maxY, cz * 16 + 15));
}
