import type { Position } from "../../base/coordinates";

/** "legal", or the name of a forbidden region. An operator's pass is to one such region, so names are saved. */
export type Standing = "legal" | (string & {});

/**
 * An area of the Scorch with rules of its own, such as the bunker. Nothing in it can be broken or blown up, only
 * torches and lanterns can be placed, and pearls and chorus fruit work neither inside nor into it.
 */
export interface Precinct {
  contains(at: Position): boolean;
  standingAt(at: Position): Standing;
  /** A legal place to stand, on the near side of every locked door. */
  refugeFrom(at: Position): Position;
}
