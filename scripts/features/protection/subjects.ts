import type { Entity } from "@minecraft/server";
import type { Context } from "../../runtime/feature";
import type { Presence } from "../../runtime/presence";

/** The player behind an entity, if protection binds them: in the maze dimension, in Survival or Adventure mode. */
export function subjectOf({ roster }: Context, entity: Entity | undefined): Presence | undefined {
  const presence = roster.of(entity);
  return presence?.inMaze && presence.isMortal ? presence : undefined;
}
