import type { Block } from "@minecraft/server";
import { sameBlock } from "../../core/base/coordinates";
import { OVERWORLD } from "../../core/base/ids";
import { text } from "../../core/texts/message";
import { world } from "../../engine/game";
import type { Context } from "../../runtime/feature";
import type { Elevator } from "./elevator";

/** Keeps the elevator whole. A block that a player gets into it all the same stays theirs to break and take back. */
export function guardElevator({ scope, roster, hud }: Context, elevator: Elevator): void {
  const isOurs = (block: Block): boolean => elevator.owns(block.location) && block.dimension.id === OVERWORLD;
  const before = world.beforeEvents;

  scope.on(before.playerBreakBlock, (event) => {
    if (!isOurs(event.block)) return;
    event.cancel = true;
    const presence = roster.of(event.player);
    if (presence) hud.notify(presence, text("elevator.protected"));
  });
  scope.on(before.playerInteractWithBlock, (event) => {
    if (!event.itemStack || !elevator.places || !isOurs(event.block)) return;
    const pullsLever = sameBlock(event.block.location, elevator.places.lever) && !event.player.isSneaking;
    if (!pullsLever) event.cancel = true;
  });
  scope.on(before.explosion, (event) => {
    if (!elevator.places || event.dimension.id !== OVERWORLD) return;
    const hit = event.getImpactedBlocks();
    const allowed = hit.filter((block) => !elevator.owns(block.location));
    if (allowed.length < hit.length) event.setImpactedBlocks(allowed);
  });
}
