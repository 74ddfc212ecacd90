import { chunksOfBox, type Chunk } from "../../core/base/coordinates";
import type { Presence } from "../presence";
import { Priority } from "../scheduler";
import type { Nearness } from "./chunk-source";

/** The default simulation distance, beyond which script cannot count on reaching a chunk. */
export const REACH = 4;

/** A chunk's place as seen from a player's. */
export interface Offset extends Chunk {
  /** On the larger axis. */
  readonly distance: number;
  /** Lower is nearer. */
  readonly rank: number;
  /** How long to wait before asking whether it is loaded, when a player has just come that near. */
  readonly loadTicks: number;
}

const NEW_IN_RANGE_TICKS = 8;
/** The corners tick only where the simulation distance has been raised. */
const CORNER_TICKS = 100;

export const SURROUNDINGS: readonly Offset[] = chunksOfBox({
  min: { x: -REACH * 16, y: 0, z: -REACH * 16 },
  max: { x: REACH * 16, y: 0, z: REACH * 16 },
})
  .map(({ cx, cz }) => {
    const distance = Math.max(Math.abs(cx), Math.abs(cz));
    const isCorner = Math.abs(cx) + Math.abs(cz) > REACH + 1;
    const loadTicks = distance <= 1 ? 0 : isCorner ? CORNER_TICKS : NEW_IN_RANGE_TICKS;
    return { cx, cz, distance, rank: cx * cx + cz * cz, loadTicks };
  })
  .filter(({ rank }) => rank <= REACH * (REACH + 1));

/** In its class, a change to a built chunk comes after any missing chunk up to three away. */
const AFTER_MISSING_GROUND = 10;

/** The priority of work on a chunk at some distance from a player; add its rank. */
export function urgencyOf(isBuilt: boolean, distance: number): number {
  if (!isBuilt) return distance <= 1 ? Priority.underfoot : Priority.ahead;
  return distance > 1 ? Priority.depth : (distance === 0 ? Priority.underfoot : Priority.ahead) + AFTER_MISSING_GROUND;
}

export function nearnessOf({ cx, cz }: Chunk, players: readonly Presence[]): Nearness {
  let distance = Infinity;
  let y = Infinity;
  for (const { location } of players) {
    const alongX = Math.abs((Math.floor(location.x) >> 4) - cx);
    if (alongX > distance) continue;
    const apart = Math.max(alongX, Math.abs((Math.floor(location.z) >> 4) - cz));
    if (apart > distance || (apart === distance && location.y >= y)) continue;
    distance = apart;
    y = location.y;
  }
  return { distance, y };
}
