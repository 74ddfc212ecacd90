import { EntityDamageCause, type EntityDamageSource } from "@minecraft/server";

/** `/kill` and the like, which remove a mob without anyone having beaten it. */
export function isForcedKill({ cause }: EntityDamageSource): boolean {
  return cause === EntityDamageCause.selfDestruct || cause === EntityDamageCause.override;
}
