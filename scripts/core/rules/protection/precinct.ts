import type { Position } from "../../base/coordinates";

/**
 * "legal", "void" for where there is nothing to stand on, or the name of a region behind a locked door.
 * An operator's pass is to one such region, so the names are saved.
 */
export type Standing = "legal" | "void" | (string & {});

/**
 * An area of the Scorch with rules of its own, such as the bunker. Nothing in it can be blown up, only torches and
 * lanterns can be placed or broken, and pearls and chorus fruit work neither inside nor into it.
 */
export interface Precinct {
  contains(at: Position): boolean;
  standingAt(at: Position): Standing;
  /** A legal place to stand, on the near side of every locked door. */
  refugeFrom(at: Position): Position;
}
