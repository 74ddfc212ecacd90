import { EntityDamageCause, world } from "../engine/game";
import type { Context } from "./feature";
import type { Presence } from "./presence";

export interface Ailment {
  /** The health that it leaves when it is not lethal. */
  readonly floor: number;
  isLethal(): boolean;
  givesHunger(presence: Presence): boolean;
}

/**
 * Holds starvation to the floor of an ailment that gives Hunger. The food bar stays empty after the ailment has gone,
 * so the floor lasts until the player has eaten.
 */
export function limitStarvation({ scope, roster, events }: Context, ailment: Ailment): void {
  const drained = new WeakSet<Presence>();
  scope.on(
    world.beforeEvents.entityHurt,
    (event) => {
      const presence = roster.of(event.hurtEntity);
      if (!presence || ailment.isLethal()) return;
      if (ailment.givesHunger(presence)) drained.add(presence);
      if (!drained.has(presence)) return;
      const spare = (presence.player.getComponent("minecraft:health")?.currentValue ?? 0) - ailment.floor;
      if (spare > 0) event.damage = Math.min(event.damage, spare);
      else event.cancel = true;
    },
    { allowedDamageCauses: [EntityDamageCause.starve] },
  );
  scope.on(world.afterEvents.itemCompleteUse, ({ source }) => {
    const presence = roster.of(source);
    if (!presence || !drained.has(presence) || !source.isValid) return;
    if (source.getComponent("minecraft:player.hunger")?.currentValue !== 0) drained.delete(presence);
  });
  scope.on(events.died, (presence) => drained.delete(presence));
}
