import type { Position, Side } from "../../base/coordinates";
import { ownLootTable } from "../../base/ids";
import type { Random } from "../../base/random";
import type { Message } from "../../texts/message";
import { block, type BlockSpec } from "../../voxel/block";
import type { BoxFill, Fixture, Plan } from "../../voxel/plan";
import type { Frame, Heading } from "./frame";

const FACING_DIRECTION: Readonly<Record<Side, number>> = { north: 2, south: 3, west: 4, east: 5 };
const STAIR_DIRECTION: Readonly<Record<Side, number>> = { east: 0, west: 1, south: 2, north: 3 };
const HEADINGS: readonly Heading[] = ["ahead", "right", "back", "left"];

export type StairName = "tuff_brick_stairs" | "quartz_stairs" | "deepslate_tile_stairs" | "spruce_stairs";

/** Strokes in world coordinates, made once and replayed into each chunk that they touch. */
export class Drawing {
  readonly boxes: BoxFill[] = [];
  readonly spots: { readonly at: Position; readonly block: BlockSpec }[] = [];
  readonly fixtures: Fixture[] = [];
}

/** All boxes go first, so a single block covers any box, and the plan never has to search for covered ones. */
export function replay(drawings: readonly Drawing[], plan: Plan): void {
  for (const { boxes } of drawings) for (const fill of boxes) plan.fillBox(fill.box, fill.block);
  for (const { spots, fixtures } of drawings) {
    for (const spot of spots) plan.set(spot.at.x, spot.at.y, spot.at.z, spot.block);
    for (const fixture of fixtures) plan.attach(fixture);
  }
}

/** Draws in a frame's coordinates. */
export class Sketch {
  constructor(
    readonly frame: Frame,
    readonly random: Random,
    private readonly drawing: Drawing,
  ) {}

  fill(a0: number, y0: number, b0: number, a1: number, y1: number, b1: number, spec: BlockSpec): void {
    this.drawing.boxes.push({ box: this.frame.box(a0, y0, b0, a1, y1, b1), block: spec });
  }

  set(a: number, y: number, b: number, spec: BlockSpec): void {
    this.drawing.spots.push({ at: this.frame.at(a, y, b), block: spec });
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
    this.drawing.fixtures.push({ kind: "sign", at: this.frame.at(a, y, b), text });
  }

  chest(a: number, b: number, facing: Heading, loot: string): void {
    this.set(a, 1, b, block("chest", { "minecraft:cardinal_direction": this.frame.side(facing) }));
    this.drawing.fixtures.push({ kind: "loot", at: this.frame.at(a, 1, b), lootTable: ownLootTable(loot) });
  }

  moved(a: number, y: number, b: number): Sketch {
    return this.inFrame(this.frame.moved(a, y, b));
  }

  turned(heading: Heading): Sketch {
    return this.inFrame(this.frame.turned(heading));
  }

  /** Draws four times, turning about the origin. */
  eachSide(draw: (side: Sketch, heading: Heading) => void): void {
    for (const heading of HEADINGS) draw(this.turned(heading), heading);
  }

  /** Draws as given, then mirrored from right to left. */
  bothHands(draw: (hand: Sketch) => void): void {
    draw(this);
    draw(this.inFrame(this.frame.mirrored()));
  }

  /** Mirrors what is drawn at positive `a` and `b` into all four quarters. */
  eachQuarter(draw: (quarter: Sketch) => void): void {
    this.bothHands(draw);
    this.turned("back").bothHands(draw);
  }

  private inFrame(frame: Frame): Sketch {
    return new Sketch(frame, this.random, this.drawing);
  }
}
