import type { Side } from "../../../base/coordinates";
import { ownLootTable } from "../../../base/ids";
import type { Random } from "../../../base/random";
import type { BlockSpec } from "../../../voxel/block";
import { CHEST, type Facing } from "../../../voxel/facing";
import type { Plan } from "../../../voxel/plan";
import type { Site } from "../room-sites";
import { LANTERN, POST } from "./materials";

export type MazeLoot = "box" | "hut" | "supply" | "symbol" | "den" | "shelter" | "village";

export function mazeLootTable(name: MazeLoot): string {
  return ownLootTable(`maze/${name}`);
}

/** Draws on a {@link Site}, in its coordinates. Use `fill` for whatever holds up something that is `set`. */
export class Builder {
  constructor(
    private readonly plan: Plan,
    private readonly site: Site,
    readonly random: Random,
  ) {}

  fill(u0: number, h0: number, v0: number, u1: number, h1: number, v1: number, block: BlockSpec): void {
    this.plan.fillBox(this.site.box(u0, h0, v0, u1, h1, v1), block);
  }

  /** A layer one block thick. */
  layer(u0: number, v0: number, u1: number, v1: number, h: number, block: BlockSpec): void {
    this.fill(u0, h, v0, u1, h, v1, block);
  }

  column(u: number, v: number, h0: number, h1: number, block: BlockSpec): void {
    this.fill(u, h0, v, u, h1, v, block);
  }

  /** The four walls of a box. */
  ring(u0: number, h0: number, v0: number, u1: number, h1: number, v1: number, block: BlockSpec): void {
    this.fill(u0, h0, v0, u1, h1, v0, block);
    this.fill(u0, h0, v1, u1, h1, v1, block);
    this.fill(u0, h0, v0 + 1, u0, h1, v1 - 1, block);
    this.fill(u1, h0, v0 + 1, u1, h1, v1 - 1, block);
  }

  /** Calls back for the four corners of a rectangle. */
  corners(u0: number, v0: number, u1: number, v1: number, draw: (u: number, v: number) => void): void {
    for (const u of [u0, u1]) for (const v of [v0, v1]) draw(u, v);
  }

  set(u: number, h: number, v: number, block: BlockSpec): void {
    const { x, y, z } = this.site.at(u, h, v);
    this.plan.set(x, y, z, block);
  }

  /** Sets blocks at random places of a layer, but only where the plan now shows `over`, `depth` blocks lower. */
  scatter(size: number, h: number, count: number, blocks: readonly BlockSpec[], over: BlockSpec, depth = 0): void {
    for (let placed = 0; placed < count; placed++) {
      const { x, y, z } = this.site.at(this.random.int(0, size - 1), h, this.random.int(0, size - 1));
      const chosen = this.random.pick(blocks);
      const isFree = depth === 0 || this.plan.blockAt(x, y, z) === undefined;
      if (isFree && this.plan.blockAt(x, y - depth, z) === over) this.plan.set(x, y, z, chosen);
    }
  }

  /** The variant of a block that points to a side of the site; south is the front. */
  turned(blocks: Facing, side: Side): BlockSpec {
    return blocks[this.site.turned(side)];
  }

  lampPost(u: number, v: number, height: number, lamp: BlockSpec = LANTERN): void {
    this.column(u, v, 1, height, POST);
    this.set(u, height + 1, v, lamp);
  }

  chest(u: number, h: number, v: number, loot: MazeLoot, side: Side = "south"): void {
    this.set(u, h, v, this.turned(CHEST, side));
    this.plan.attach({ kind: "loot", at: this.site.at(u, h, v), lootTable: mazeLootTable(loot) });
  }

  creature(u: number, v: number, typeId: string, spawnEvent?: string): void {
    this.plan.attach({ kind: "entity", at: this.site.at(u, 1, v), typeId, spawnEvent });
  }
}
