import type { Entity } from "@minecraft/server";
import type { Position } from "../../core/base/coordinates";
import { MAZE_DIMENSION } from "../../core/base/ids";
import { seconds } from "../../core/base/time";
import type { Land } from "../../core/rules/protection/land";
import { text } from "../../core/texts/message";
import { ItemStack, world } from "../../engine/game";
import { giveItem } from "../../engine/inventory";
import type { Context } from "../../runtime/feature";
import type { Presence } from "../../runtime/presence";
import type { Backstop } from "./backstop";
import { subjectOf } from "./subjects";

export const PEARL = "minecraft:ender_pearl";
const CHORUS_FRUIT = "minecraft:chorus_fruit";
const CHORUS_REACH = 8;
/** Longer than it takes to eat. */
const CHORUS_TICKS = seconds(3);

/** Ender pearls and chorus fruit work only within the open Scorch. */
export class TeleportItems {
  private readonly ateAt = new WeakMap<Presence, Position>();

  constructor(
    private readonly context: Context,
    private readonly land: Land,
    private readonly backstop: Backstop,
  ) {
    const { scope } = context;
    scope.on(world.beforeEvents.itemUse, (event) => {
      const presence = subjectOf(context, event.source);
      const id = presence && event.itemStack.typeId;
      if (!presence || (id !== PEARL && id !== CHORUS_FRUIT)) return;
      if (id === CHORUS_FRUIT) {
        backstop.distrust(presence, CHORUS_TICKS);
        this.ateAt.set(presence, backstop.lastLegalPlaceOf(presence) ?? presence.location);
      }
      if (land.allowsTeleport(presence.location, id === PEARL ? 0 : CHORUS_REACH)) return;
      event.cancel = true;
      this.explain(presence);
    });
    scope.on(world.afterEvents.itemCompleteUse, ({ source, itemStack }) => {
      const presence = subjectOf(context, source);
      if (presence && itemStack.typeId === CHORUS_FRUIT) scope.after(1, () => this.undoChorus(presence));
    });
  }

  /** Watches a pearl in flight, and gives it back if it is about to enter a place where it may not land. */
  follow(pearl: Entity): void {
    const thrower = subjectOf(this.context, pearl.getComponent("minecraft:projectile")?.owner);
    if (!thrower) return;
    const flight = this.context.scope.child(() => flight.close());
    const check = (): void => {
      if (!pearl.isValid || !thrower.online) return flight.close();
      this.backstop.distrust(thrower, seconds(1));
      const { x, y, z } = pearl.location;
      const speed = pearl.getVelocity();
      const ahead = { x: x + 2 * speed.x, y: Math.max(1, y), z: z + 2 * speed.z };
      if ([thrower.location, ahead].every((at) => this.land.allowsTeleport(at))) return;
      pearl.remove();
      giveItem(thrower.player, new ItemStack(PEARL));
      this.explain(thrower);
      flight.close();
    };
    flight.every(1, check);
    flight.run(check);
  }

  /** The game may let the fruit be eaten although its use was cancelled. */
  private undoChorus(presence: Presence): void {
    const position = this.ateAt.get(presence);
    if (!position || !presence.online || !presence.alive || !presence.inMaze) return;
    if (this.land.allowsTeleport(position) && this.land.allowsTeleport(presence.player.location)) return;
    this.context.travel.moveNow(presence, { dimensionId: MAZE_DIMENSION, position });
    this.explain(presence);
  }

  private explain(presence: Presence): void {
    this.context.hud.notify(presence, text("protection.teleport"));
  }
}
