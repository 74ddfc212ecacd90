/** The vanilla warden's numbers on Normal, which script scales but cannot change. */
export const VANILLA_WARDEN = { health: 500, melee: 30, boom: 10 } as const;

/** What its blow does to a player before armour, by difficulty. */
const MELEE_ON = { Peaceful: 0, Easy: 16, Normal: VANILLA_WARDEN.melee, Hard: 45 } as const;

export interface Armour {
  readonly points: number;
  readonly toughness: number;
}

/** The share of a blow that gets through. The harder the blow, the less armour stops. */
function shareThrough({ points, toughness }: Armour, blow: number): number {
  return 1 - Math.min(20, Math.max(points / 5, points - blow / (2 + toughness / 4))) / 25;
}

/**
 * What to change the `reported` damage of a warden's blow to, so that it lands as a blow `factor` times as hard would.
 * The game may report it before or after armour, and the number tells which: only an unreduced one is the warden's own.
 */
export function scaledBlow(
  reported: number,
  factor: number,
  armour: Armour,
  difficulty: keyof typeof MELEE_ON,
): number {
  const blow = MELEE_ON[difficulty];
  const isBeforeArmour = [blow, VANILLA_WARDEN.melee].some((whole) => Math.abs(reported - whole) < 0.001);
  if (isBeforeArmour) return reported * factor;
  return (reported * factor * shareThrough(armour, blow * factor)) / shareThrough(armour, blow);
}
