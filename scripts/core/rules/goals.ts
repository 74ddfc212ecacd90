import type { Zone } from "../worldgen/geography";

export type Goal = "rideDown" | "hunt" | "search" | "follow" | "terminal" | "tunnel" | "cross" | "bunker";

export interface Situation {
  /** Undefined outside the maze dimension. */
  readonly zone: Zone | undefined;
  readonly exitOpen: boolean;
  readonly unreadRunes: number;
  /** Whether a compass to an unread room has been found. */
  readonly hasLead: boolean;
  readonly chestsSupply: boolean;
  readonly atBunker: boolean;
}

/** What the journal tells a player to do next. */
export function nextGoal({ zone, exitOpen, unreadRunes, hasLead, chestsSupply, atBunker }: Situation): Goal {
  if (!zone) return "rideDown";
  if (zone === "scorch") return atBunker ? "bunker" : "cross";
  if (exitOpen) return "tunnel";
  if (unreadRunes === 0) return "terminal";
  if (hasLead) return "follow";
  return chestsSupply ? "search" : "hunt";
}
