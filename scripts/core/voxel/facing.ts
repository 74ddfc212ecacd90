import { SIDES, type Side } from "../base/coordinates";
import { block, type BlockSpec } from "./block";

/** One block for each side that it may face. */
export type Facing = Readonly<Record<Side, BlockSpec>>;

export function facing(make: (side: Side) => BlockSpec): Facing {
  return Object.fromEntries(SIDES.map((side) => [side, make(side)])) as Facing;
}

/** The game's `facing_direction` state. */
export const FACING_DIRECTION: Readonly<Record<Side, number>> = { north: 2, south: 3, west: 4, east: 5 };
/** The game's `weirdo_direction` state, by the side toward which stairs climb. */
export const STAIR_DIRECTION: Readonly<Record<Side, number>> = { east: 0, west: 1, south: 2, north: 3 };

export const LADDER = facing((side) => block("ladder", { facing_direction: FACING_DIRECTION[side] }));
export const CHEST = facing((side) => block("chest", { "minecraft:cardinal_direction": side }));
