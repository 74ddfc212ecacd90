import { ownLootTable } from "../../base/ids";
import type { Random } from "../../base/random";
import type { Message } from "../../texts/message";
import { block, type BlockSpec } from "../../voxel/block";
import { CHEST, FACING_DIRECTION, STAIR_DIRECTION } from "../../voxel/facing";
import type { Sketch } from "../../voxel/sketch";
import type { Frame, Heading } from "./frame";

const HEADINGS: readonly Heading[] = ["ahead", "right", "back", "left"];

export type StairName = "tuff_brick_stairs" | "quartz_stairs" | "deepslate_tile_stairs" | "spruce_stairs";

/** Draws into a sketch, in a frame's coordinates. */
export class Pen {
  constructor(
    readonly frame: Frame,
    readonly random: Random,
    private readonly sketch: Sketch,
  ) {}

  fill(a0: number, y0: number, b0: number, a1: number, y1: number, b1: number, spec: BlockSpec): void {
    const { min, max } = this.frame.box(a0, y0, b0, a1, y1, b1);
    this.sketch.strokes.push([min.x, min.y, min.z, max.x, max.y, max.z, spec]);
  }

  set(a: number, y: number, b: number, spec: BlockSpec): void {
    const at = this.frame.at(a, y, b);
    this.sketch.dots.push([at.x, at.y, at.z, spec]);
  }

  /** Single blocks, one on another, from `y` up. */
  stack(a: number, y: number, b: number, ...specs: BlockSpec[]): void {
    specs.forEach((spec, index) => this.set(a, y + index, b, spec));
  }

  /** The four sides of a square around the origin. */
  ring(half: number, y0: number, y1: number, spec: BlockSpec): void {
    this.eachSide((side) => side.fill(-half, y0, half, half - 1, y1, half, spec));
  }

  /** A square with its corners cut off. */
  disc(half: number, y0: number, y1: number, spec: BlockSpec): void {
    this.fill(-half, y0, 1 - half, half, y1, half - 1, spec);
    for (const b of [-half, half]) this.fill(1 - half, y0, b, half - 1, y1, b, spec);
  }

  stairs(name: StairName, rising: Heading): BlockSpec {
    return block(name, { weirdo_direction: STAIR_DIRECTION[this.frame.side(rising)] });
  }

  /** Hangs on the block behind it. */
  sign(a: number, y: number, b: number, facing: Heading, text: Message): void {
    this.set(a, y, b, block("birch_wall_sign", { facing_direction: FACING_DIRECTION[this.frame.side(facing)] }));
    this.sketch.fixtures.push({ kind: "sign", at: this.frame.at(a, y, b), text });
  }

  chest(a: number, b: number, facing: Heading, loot: string): void {
    this.set(a, 1, b, CHEST[this.frame.side(facing)]);
    this.sketch.fixtures.push({ kind: "loot", at: this.frame.at(a, 1, b), lootTable: ownLootTable(loot) });
  }

  moved(a: number, y: number, b: number): Pen {
    return this.inFrame(this.frame.moved(a, y, b));
  }

  turned(heading: Heading): Pen {
    return this.inFrame(this.frame.turned(heading));
  }

  /** Draws four times, turning about the origin. */
  eachSide(draw: (side: Pen, heading: Heading) => void): void {
    for (const heading of HEADINGS) draw(this.turned(heading), heading);
  }

  /** Draws as given, then mirrored from right to left. */
  bothHands(draw: (hand: Pen) => void): void {
    draw(this);
    draw(this.inFrame(this.frame.mirrored()));
  }

  /** Mirrors what is drawn at positive `a` and `b` into all four quarters. */
  eachQuarter(draw: (quarter: Pen) => void): void {
    this.bothHands(draw);
    this.turned("back").bothHands(draw);
  }

  private inFrame(frame: Frame): Pen {
    return new Pen(frame, this.random, this.sketch);
  }
}
