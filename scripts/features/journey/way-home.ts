import type { Dimension } from "@minecraft/server";
import { blockOf, standingIn, type Position } from "../../core/base/coordinates";
import { OVERWORLD } from "../../core/base/ids";
import { world } from "../../engine/game";
import type { Destination } from "../../runtime/travel";

/** Facing west, away from the cabin. */
const OUTWARD = { x: 0, y: 90 };

function hasFooting(dimension: Dimension, at: Position): boolean {
  const isAir = (rise: number): boolean | undefined => dimension.getBlock({ ...blockOf(at), y: at.y + rise })?.isAir;
  return isAir(-1) === false && isAir(0) === true && isAir(1) === true;
}

/** On top of whatever is there, water included. */
function onTop(dimension: Dimension, { x, y, z }: Position): Position {
  let top = dimension.getTopmostBlock({ x, z })?.y ?? y;
  while (top + 2 < dimension.heightRange.max && dimension.getBlock({ x, y: top + 1, z })?.isAir === false) top++;
  return standingIn({ x, y: top + 1, z });
}

/** The elevator's landing if it is clear, or the ground at the world spawn when no elevator stands. */
export function wayHome(landing: Position | undefined): Destination {
  const dimension = world.getDimension(OVERWORLD);
  // The default spawn's height is a placeholder far above the world.
  const position = landing ?? { ...world.getDefaultSpawnLocation(), y: 64 };
  const prepare = (): Position =>
    landing && hasFooting(dimension, landing) ? landing : onTop(dimension, blockOf(position));
  return { dimensionId: OVERWORLD, position, rotation: OUTWARD, prepare };
}
