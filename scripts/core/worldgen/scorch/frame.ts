import { SIDES, type Column, type Position, type Side } from "../../base/coordinates";
import { ownLootTable } from "../../base/ids";
import { block, type BlockSpec } from "../../voxel/block";
import { CHEST, facing, STAIR_DIRECTION, type Facing } from "../../voxel/facing";
import type { Sketch } from "../../voxel/sketch";

/** Each rises towards its side. */
export const STAIRS = facing((side) => block("stone_stairs", { weirdo_direction: STAIR_DIRECTION[side] }));
const BARS_ALONG_X = block("iron_bars", { "minecraft:connection_east": true, "minecraft:connection_west": true });
const BARS_ALONG_Z = block("iron_bars", { "minecraft:connection_north": true, "minecraft:connection_south": true });
/** Bars that close off a side. */
export const BARS: Facing = { north: BARS_ALONG_X, east: BARS_ALONG_Z, south: BARS_ALONG_X, west: BARS_ALONG_Z };

export type ScorchLoot = "scorch_city" | "scorch_tower" | "scorch_yard";

const TURN_COS = [1, 0, -1, 0];
const TURN_SIN = [0, 1, 0, -1];

/** Draws into a sketch in turned coordinates. Before turning, `u` runs east and `v` runs south. */
export class Frame {
  private readonly cos: number;
  private readonly sin: number;

  private constructor(
    private readonly sketch: Sketch,
    private readonly x: number,
    private readonly z: number,
    private readonly turns: number,
  ) {
    this.cos = TURN_COS[turns] as number;
    this.sin = TURN_SIN[turns] as number;
  }

  /** Covers the square with this north-west corner, after some quarter turns clockwise. */
  static over(sketch: Sketch, corner: Column, size: number, quarterTurns: number): Frame {
    const turns = quarterTurns & 3;
    const x = corner.x + (turns === 1 || turns === 2 ? size - 1 : 0);
    return new Frame(sketch, x, corner.z + (turns >= 2 ? size - 1 : 0), turns);
  }

  moved(u: number, v: number): Frame {
    const { x, z } = this.at(u, 0, v);
    return new Frame(this.sketch, x, z, this.turns);
  }

  at(u: number, y: number, v: number): Position {
    return { x: this.x + u * this.cos - v * this.sin, y, z: this.z + u * this.sin + v * this.cos };
  }

  facing(blocks: Facing, side: Side): BlockSpec {
    return blocks[SIDES[(SIDES.indexOf(side) + this.turns) & 3] as Side];
  }

  /** An inverted range draws nothing. */
  fill(u0: number, y0: number, v0: number, u1: number, y1: number, v1: number, block: BlockSpec): void {
    if (u0 > u1 || y0 > y1 || v0 > v1) return;
    const { x, z, cos, sin } = this;
    const xa = x + u0 * cos - v0 * sin;
    const xb = x + u1 * cos - v1 * sin;
    const za = z + u0 * sin + v0 * cos;
    const zb = z + u1 * sin + v1 * cos;
    this.sketch.strokes.push([
      xa < xb ? xa : xb,
      y0,
      za < zb ? za : zb,
      xa < xb ? xb : xa,
      y1,
      za < zb ? zb : za,
      block,
    ]);
  }

  set(u: number, y: number, v: number, block: BlockSpec): void {
    this.sketch.dots.push([this.x + u * this.cos - v * this.sin, y, this.z + u * this.sin + v * this.cos, block]);
  }

  chest(u: number, y: number, v: number, side: Side, loot: ScorchLoot): void {
    this.set(u, y, v, this.facing(CHEST, side));
    this.sketch.fixtures.push({ kind: "loot", at: this.at(u, y, v), lootTable: ownLootTable(loot) });
  }
}
