import type { Vector3 } from "@minecraft/server";
import type { BlockView } from "../sim";
import type { Mortal } from "./bot";

/** What a block means to someone who walks through the middle of its cell. */
interface Shape {
  /** The heights between which it is in the way; equal if it is not. */
  readonly bottom: number;
  readonly top: number;
  /** A bit for each of {@link STEPS} that a thin panel at the cell's edge bars. */
  readonly panels: number;
  readonly toll: number;
  /** A ladder or water, which holds a body up. */
  readonly holds: boolean;
}

export const STEPS = [
  { x: 1, z: 0 },
  { x: 0, z: 1 },
  { x: -1, z: 0 },
  { x: 0, z: -1 },
] as const;
export const BODY_HEIGHT = 1.8;
export const OPENS_BY_HAND = /^minecraft:(?!iron_)(.*_door|.*fence_gate)$/;
const JUMP_HEIGHT = 1.2;
const SAFE_DROP = 3;
const HARMFUL = /lava$|fire$|:(cactus|magma|sweet_berry_bush|web|pointed_dripstone|powder_snow)$/;
const UNSEEN: Shape = { bottom: 0, top: 1, panels: 0, toll: Infinity, holds: false };
const shapes = new WeakMap<BlockView, Shape>();

function shapeOf(block: BlockView): Shape {
  const isDoor = OPENS_BY_HAND.test(block.id);
  let [bottom, top, panels] = [1, 0, 0];
  for (const [x0, y0, z0, x1, y1, z1] of isDoor ? [] : block.boxes) {
    const edge = [x0 >= 0.8, z0 >= 0.8, x1 <= 0.2, z1 <= 0.2].indexOf(true);
    if (edge >= 0) panels |= 1 << edge;
    else [bottom, top] = [Math.min(bottom, y0), Math.max(top, y1)];
  }
  const toll = HARMFUL.test(block.id) ? 60 : block.isLiquid ? 3 : isDoor ? 1 : 0;
  return { bottom: Math.min(bottom, top), top, panels, toll, holds: block.isLiquid || block.isClimbable };
}

/** Answers where a body can stand and pass, from the blocks around a player. Coordinates are whole but for heights. */
export class Footing {
  constructor(private readonly player: Mortal) {}

  /** The height at which a body ends up that enters a column at `feet`, by a step, a jump or a safe drop. */
  landing(x: number, feet: number, z: number): number | undefined {
    for (let y = Math.floor(feet + JUMP_HEIGHT); y >= Math.floor(feet - SAFE_DROP - 1); y--) {
      const { top, holds } = this.shape(x, y, z);
      const height = y + top;
      if (top > 0 ? height > feet + JUMP_HEIGHT : !holds || y > feet) continue;
      if (height < feet - SAFE_DROP) return undefined;
      return this.isClear(x, z, height, Math.max(height, feet) + BODY_HEIGHT) ? height : undefined;
    }
    return undefined;
  }

  isClear(x: number, z: number, from: number, to: number): boolean {
    for (let y = Math.floor(from - 0.5); y < to; y++) {
      const { bottom, top } = this.shape(x, y, z);
      if (top > 0 && y + top > from + 0.01 && y + bottom < to) return false;
    }
    return true;
  }

  /** The edges of a column that are barred to a body at this height, as bits. */
  panels(x: number, feet: number, z: number): number {
    return this.shape(x, Math.floor(feet), z).panels | this.shape(x, Math.floor(feet + 1.5), z).panels;
  }

  holds(x: number, feet: number, z: number): boolean {
    return this.shape(x, Math.floor(feet), z).holds;
  }

  /** What standing there costs, in blocks of walking. */
  toll(x: number, feet: number, z: number): number {
    const y = Math.ceil(feet);
    return this.shape(x, y - 1, z).toll + this.shape(x, y, z).toll + this.shape(x, y + 1, z).toll;
  }

  /** Whether a body at `from` could step to a point near it without a jump, a fall or harm. */
  isLevel(from: Vector3, x: number, z: number): boolean {
    const [blockX, blockZ] = [Math.floor(x), Math.floor(z)];
    const height = this.landing(blockX, from.y, blockZ);
    return (
      height !== undefined &&
      height <= from.y + 0.55 &&
      height >= from.y - 1.3 &&
      this.toll(blockX, height, blockZ) === 0
    );
  }

  private shape(x: number, y: number, z: number): Shape {
    const block = this.player.blockAt(x, y, z);
    if (!block) return UNSEEN;
    let shape = shapes.get(block);
    if (!shape) shapes.set(block, (shape = shapeOf(block)));
    return shape;
  }
}
