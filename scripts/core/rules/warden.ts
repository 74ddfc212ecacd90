/** The vanilla warden's numbers on Normal, which script scales but cannot change. */
export const VANILLA_WARDEN = { health: 500, melee: 30, boom: 10 } as const;
