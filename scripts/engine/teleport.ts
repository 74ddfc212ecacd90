import type { Dimension, Entity, Vector2 } from "@minecraft/server";
import type { Position } from "../core/base/coordinates";

/** Moves an entity to loaded, built ground. Its passengers, such as shoulder parrots, come along; its mount stays. */
export function teleport(entity: Entity, dimension: Dimension, to: Position, rotation?: Vector2): void {
  entity.getComponent("minecraft:riding")?.entityRidingOn.getComponent("minecraft:rideable")?.ejectRider(entity);
  // The game refuses to teleport an entity that carries another.
  const seats = entity.getComponent("minecraft:rideable");
  const passengers = seats?.getRiders() ?? [];
  if (passengers.length > 0) seats?.ejectRiders();
  for (const traveller of [entity, ...passengers]) {
    traveller.teleport(to, { dimension, rotation, forceProvidedPositionOnDimensionChange: true });
  }
}
