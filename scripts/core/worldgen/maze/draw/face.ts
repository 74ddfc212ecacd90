import type { Box, Side } from "../../../base/coordinates";
import type { BlockSpec } from "../../../voxel/block";
import type { Plan } from "../../../voxel/plan";
import { FLOOR_Y, WALL_HEIGHT } from "../../geography";

/** One side of a wall. `along` runs left to right for someone who looks at it, and `h` up from the floor. */
export class Face {
  readonly width: number;

  constructor(
    private readonly plan: Plan,
    private readonly wall: Box,
    private readonly side: Side,
  ) {
    const { min, max } = wall;
    this.width = 1 + (side === "north" || side === "south" ? max.x - min.x : max.z - min.z);
  }

  /** Sets the blocks from `h0` up to `h1`, and drops what misses the face. */
  strip(along: number, h0: number, h1: number, material: BlockSpec): void {
    if (along < 0 || along >= this.width) return;
    const { plan, side } = this;
    const { min, max } = this.wall;
    const x = side === "south" ? min.x + along : side === "north" ? max.x - along : side === "east" ? max.x : min.x;
    const z = side === "west" ? min.z + along : side === "east" ? max.z - along : side === "south" ? max.z : min.z;
    const top = FLOOR_Y + Math.min(h1, WALL_HEIGHT);
    for (let y = FLOOR_Y + Math.max(h0, 1); y <= top; y++) plan.set(x, y, z, material);
  }
}
