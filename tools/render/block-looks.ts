import { SIDE_STEP, SIDES, type Box } from "../../scripts/core/base/coordinates";
import type { BlockSpec } from "../../scripts/core/voxel/block";
import { lookOf, NOTHING, type Look } from "./look";

export interface BlockSource {
  /** Fastest when equal blocks are the same object. */
  blockAt(x: number, y: number, z: number): BlockSpec;
  /** Where given, nothing outside it is read. */
  readonly bounds?: Box;
}

/** Reads a source as looks. Fences, walls and panes are joined to their neighbours. */
export class BlockLooks {
  private readonly bySpec = new WeakMap<BlockSpec, Look>();
  private readonly byName = new Map<string, Look>();
  private lastSpec: BlockSpec | undefined;
  private lastLook = NOTHING;

  constructor(private readonly source: BlockSource) {}

  at(x: number, y: number, z: number): Look {
    const spec = this.source.blockAt(x, y, z);
    const look = this.alone(spec);
    if (!look.joins) return look;
    const joins = SIDES.filter((side) => {
      const neighbour = this.source.blockAt(x + SIDE_STEP[side].x, y, z + SIDE_STEP[side].z);
      const { solid, joins } = this.alone(neighbour);
      return solid || joins || /fence_gate|glass/.test(neighbour.id);
    });
    return this.named(spec.id + joins.join(), () => lookOf(spec, joins));
  }

  private alone(spec: BlockSpec): Look {
    if (spec === this.lastSpec) return this.lastLook;
    let look = this.bySpec.get(spec);
    if (!look) this.bySpec.set(spec, (look = this.named(spec.id + JSON.stringify(spec.states), () => lookOf(spec))));
    this.lastSpec = spec;
    return (this.lastLook = look);
  }

  private named(name: string, make: () => Look): Look {
    let look = this.byName.get(name);
    if (!look) this.byName.set(name, (look = make()));
    return look;
  }
}
