import { flatDistance, type Position } from "../../base/coordinates";

/** The game keeps positions as 32-bit floats, which are this exact for the first 8,000 blocks. */
const EXACT = 0.001;
/** Twenty seconds of sprinting and jumping. */
export const BEYOND_ANY_LAG = 160;

const isRound = (value: number): boolean => Math.abs(value - Math.round(value * 2) / 2) < EXACT;

export function isSamePlace(a: Position, b: Position): boolean {
  return flatDistance(a, b) < EXACT && Math.abs(a.y - b.y) < EXACT;
}

/**
 * Whether a leap ends where typed coordinates would put it: on whole or half blocks, counted from zero or, as with
 * `~5`, from its start. Movement, however fast or late it arrives, ends at arbitrary fractions.
 */
export function endsAtTypedPlace(from: Position, to: Position): boolean {
  const isTyped = (axis: keyof Position): boolean => isRound(to[axis]) || isRound(to[axis] - from[axis]);
  // Gravity may already have changed the height, so it is asked only where nothing else tells.
  return isTyped("x") && isTyped("z") && (flatDistance(from, to) >= EXACT || isTyped("y"));
}
