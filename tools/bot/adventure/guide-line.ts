import type { Vector3 } from "@minecraft/server";
import type { Mortal } from "../bot";
import { STEPS } from "../footing";
import { distance, middleOf, type Spot } from "../goals";
import { isInView, visibleBlocks } from "../sight";
import { isUnderRoof } from "./shade";

const LINE = "minecraft:yellow_concrete";
/** The line breaks off for a spawner's plinth or a vent, and goes on within this many blocks. */
const GAP = 4;
const SIGHT = 20;
/** Shorter stretches of yellow are hazard paint. */
const SHORTEST_APPROACH = 20;

const keyOf = ({ x, y, z }: Vector3): string => `${x} ${y} ${z}`;
const isYellow = (player: Mortal, { x, y, z }: Vector3): boolean => player.blockAt(x, y, z)?.id === LINE;
const moved = (from: Vector3, step: Spot, y = 0): Vector3 => ({
  x: from.x + step.x,
  y: from.y + y,
  z: from.z + step.z,
});

/** The straight stretch of line from a block on. */
function stretchFrom(player: Mortal, start: Vector3, step: Spot): Vector3[] {
  const stretch: Vector3[] = [];
  for (let block = start; isYellow(player, block); block = moved(block, step)) stretch.push(block);
  return stretch;
}

/** The bunker's yellow line, as far as the bot has seen it. */
export class GuideLine {
  private readonly blocks: Vector3[];
  private readonly seen: Set<string>;

  private constructor(
    start: Vector3,
    private heading: Spot,
  ) {
    this.blocks = [start];
    this.seen = new Set([keyOf(start)]);
  }

  /** Finds a line in view that leads from the open air in under a roof. */
  static inView(player: Mortal): GuideLine | undefined {
    for (const block of visibleBlocks(player, /:yellow_concrete$/, SIGHT, 8)) {
      for (const step of STEPS) {
        const inward = stretchFrom(player, block, step);
        const outward = stretchFrom(player, block, { x: -step.x, z: -step.z });
        const [end, start] = [inward, outward].map((stretch) => moved(stretch.at(-1) ?? block, { x: 0, z: 0 }, 1)) as [
          Vector3,
          Vector3,
        ];
        if (
          inward.length + outward.length > SHORTEST_APPROACH &&
          isUnderRoof(player, end) &&
          !isUnderRoof(player, start)
        )
          return new GuideLine(block, step);
      }
    }
    return undefined;
  }

  get last(): number {
    return this.blocks.length - 1;
  }

  /** Where one stands on a block of the line. */
  place(index: number): Vector3 {
    const { x, y, z } = this.blocks[index] as Vector3;
    return { x: x + 0.5, y: y + 1, z: z + 0.5 };
  }

  /** A little past the end, for a look behind what stands on the line. */
  get beyond(): Vector3 {
    return moved(this.place(this.last), { x: this.heading.x * GAP, z: this.heading.z * GAP });
  }

  /** Height counts for more, since the levels lie over one another. */
  indexNearest(point: Vector3): number {
    const gaps = this.blocks.map((block) => distance(middleOf(block), point) + 3 * Math.abs(block.y + 1 - point.y));
    return gaps.indexOf(Math.min(...gaps));
  }

  /** Adds up to `count` blocks, as far as they are in view, and returns whether it added any. A shut door hides the line. */
  trace(player: Mortal, count: number): boolean {
    for (let added = 0; added < count; added++) {
      const end = this.blocks[this.last] as Vector3;
      const next = this.after(player, end);
      if (!next || !isInView(player, next) || player.collisionAt(next.x, next.y + 1, next.z).length > 0)
        return added > 0;
      const [x, z] = [next.x - end.x, next.z - end.z];
      const along = x * this.heading.x + z * this.heading.z;
      const across = { x: x - along * this.heading.x, z: z - along * this.heading.z };
      if (across.x !== 0 || across.z !== 0) this.heading = { x: Math.sign(across.x), z: Math.sign(across.z) };
      this.blocks.push(next);
      this.seen.add(keyOf(next));
    }
    return true;
  }

  /** It takes every turning, which is also the way off the ring around the core. */
  private after(player: Mortal, end: Vector3): Vector3 | undefined {
    const { x, z } = this.heading;
    const isNew = (block: Vector3): boolean => isYellow(player, block) && !this.seen.has(keyOf(block));
    const offset = (ahead: number, aside: number): Vector3 =>
      moved(end, { x: x * ahead - z * aside, z: z * ahead + x * aside });
    const adjoining = [offset(0, 1), offset(0, -1), offset(1, 0), moved(end, this.heading, -1)].find(isNew);
    const stair = [0, -1]
      .map((drop) => moved(end, this.heading, drop))
      .find((at) => player.blockAt(at.x, at.y, at.z)?.id.endsWith("_stairs"));
    if (adjoining ?? stair) return adjoining ?? stair;
    const beyondGap: Vector3[] = [];
    for (let ahead = 1; ahead <= GAP; ahead++)
      for (let aside = -GAP; aside <= GAP; aside++) beyondGap.push(offset(ahead, aside));
    return beyondGap.filter(isNew).sort((a, b) => distance(a, end) - distance(b, end))[0];
  }
}
