import type { Block, BlockFilter, Dimension } from "@minecraft/server";
import { box, growBox, type Box, type Column, type Position } from "../../core/base/coordinates";
import {
  cabinPlaces,
  FOOTPRINT,
  footprintColumns,
  KEYSTONE,
  LEVER_UP,
  MAX_DROP,
  type ElevatorSite,
} from "../../core/worldgen/elevator/cabin";
import { LEAVES, LOGS, NATURAL_GROUND, UNDERGROWTH, WATER } from "../../core/worldgen/elevator/natural-blocks";
import { BlockPermutation, BlockVolume } from "../../engine/game";

const CLEARABLE = new Set([...UNDERGROWTH, ...LEAVES, ...LOGS]);
const NATURAL = [...NATURAL_GROUND, ...WATER, ...CLEARABLE];
const TALLEST_TREE = 32;

/** The columns that a survey around a point reads. */
export function surveyedArea({ x, z }: Column, spread = 0): Box {
  return growBox(
    box(x + FOOTPRINT.west, 64, z + FOOTPRINT.north, x + FOOTPRINT.east, 64, z + FOOTPRINT.south),
    spread + 1,
  );
}

export interface Surface {
  readonly y: number;
  readonly wet: boolean;
}

/** The top of the land or the water, under any tree. Undefined over a void. */
export function surfaceAt(dimension: Dimension, column: Column): Surface | undefined {
  const { min, max } = dimension.heightRange;
  let block: Block | undefined = dimension.getTopmostBlock(column);
  while (block && CLEARABLE.has(block.typeId)) block = block.y > min ? block.below() : undefined;
  if (!block) return undefined;
  let { y } = block;
  let wet = WATER.includes(block.typeId);
  // The topmost block is the sea bed, since the game skips liquids.
  while (y + 1 < max && WATER.includes(dimension.getBlock({ ...column, y: y + 1 })?.typeId ?? "")) {
    y++;
    wet = true;
  }
  return { y, wet };
}

function leaves(placedByPlayer: boolean): BlockFilter {
  const states = [false, true].map((updating) => ({ persistent_bit: placedByPlayer, update_bit: updating }));
  return {
    includePermutations: LEAVES.flatMap((id) => states.map((state) => BlockPermutation.resolve<string>(id, state))),
  };
}

/** Whether nothing in or next to an area looks made by a player. */
export function isUntouched(dimension: Dimension, area: Box): boolean {
  const { min, max } = growBox(area, 1);
  const range = dimension.heightRange;
  const contains = (filter: BlockFilter, extraHeight = 0): boolean => {
    const top = { ...max, y: Math.min(max.y + extraHeight, range.max - 1) };
    return dimension.containsBlock(new BlockVolume({ ...min, y: Math.max(min.y, range.min) }, top), filter);
  };
  if (contains({ excludeTypes: NATURAL }) || contains(leaves(true))) return false;
  return !contains({ includeTypes: LOGS }) || contains(leaves(false), TALLEST_TREE);
}

/** An elevator that stands here although the saved state does not know it, as after a crash. */
function standingElevator(dimension: Dimension, column: Column, topY: number): Position | undefined {
  for (let y = topY; y >= Math.max(topY - 12, dimension.heightRange.min); y--) {
    const origin = { ...column, y };
    if (dimension.getBlock(origin)?.typeId !== KEYSTONE.id) continue;
    if (dimension.getBlock(cabinPlaces(origin).lever)?.typeId === LEVER_UP.id) return origin;
  }
  return undefined;
}

export interface Survey {
  readonly site: ElevatorSite;
  readonly alreadyStands: boolean;
}

/** Finds how the elevator would sit with its cabin here. Undefined where the land is built on or too steep. */
export function* surveySite(dimension: Dimension, column: Column): Generator<void, Survey | undefined> {
  const middle = surfaceAt(dimension, column);
  if (!middle) return undefined;
  const standing = standingElevator(dimension, column, middle.y);
  if (standing)
    return { site: { origin: standing, ground: footprintColumns().map(() => standing.y - 1) }, alreadyStands: true };

  const ground: number[] = [];
  let waterY: number | undefined;
  for (const { dx, dz } of footprintColumns()) {
    const surface = surfaceAt(dimension, { x: column.x + dx, z: column.z + dz });
    if (!surface) return undefined;
    // Over water the floor takes the place of the top layer, so that a swimmer can climb out onto it.
    ground.push(surface.wet ? surface.y - 1 : surface.y);
    if (surface.wet) waterY = Math.min(waterY ?? surface.y, surface.y);
    if (Math.max(...ground) - Math.min(...ground) > MAX_DROP) return undefined;
    yield;
  }
  const origin = { ...column, y: Math.max(...ground) + 1 };
  const { bounds } = cabinPlaces(origin);
  if (bounds.max.y >= dimension.heightRange.max || !isUntouched(dimension, bounds)) return undefined;
  return { site: { origin, ground, waterY }, alreadyStands: false };
}
