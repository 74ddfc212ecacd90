import type { Dimension } from "@minecraft/server";
import { blockOf, standingIn, type Column, type Position } from "../../core/base/coordinates";
import { OVERWORLD } from "../../core/base/ids";
import { world } from "../../engine/game";
import type { Destination } from "../../runtime/travel";
import { footingNear, hasFooting } from "./footing";

/** Facing west, away from the cabin. */
const OUTWARD = { x: 0, y: 90 };
const SEARCH_REACH = 12;

/** The height on top of whatever is there, liquids included; none over a void. */
function topOf(dimension: Dimension, { x, z }: Column): number[] {
  let top = dimension.getTopmostBlock({ x, z })?.y;
  if (top === undefined) return [];
  while (top + 2 < dimension.heightRange.max && dimension.getBlock({ x, y: top + 1, z })?.isAir === false) top++;
  return [top + 1];
}

/** The elevator's landing, or the world spawn when no elevator stands; failing that, the nearest safe surface. */
export function wayHome(landing: Position | undefined): Destination {
  const dimension = world.getDimension(OVERWORLD);
  const wanted = landing ?? standingIn(blockOf(world.getDefaultSpawnLocation()));
  // The default spawn's height may be a placeholder far above the world.
  const position = wanted.y < dimension.heightRange.max ? wanted : { ...wanted, y: 64 };
  const prepare = (): Position | undefined =>
    hasFooting(dimension, wanted)
      ? wanted
      : footingNear(dimension, position, SEARCH_REACH, (column) => topOf(dimension, column));
  return { dimensionId: OVERWORLD, position, rotation: OUTWARD, prepare };
}
