import * as v from "valibot";
import { ownId } from "../../core/base/ids";
import type { RecordDeclaration } from "../../core/rules/saved-record";
import { InputPermissionCategory } from "../../engine/game";
import type { Context } from "../../runtime/feature";
import type { Presence } from "../../runtime/presence";

/** Saved so that controls that were locked at a logout or a crash are freed at the next login. */
const ASLEEP: RecordDeclaration<boolean> = { key: "asleep", version: 1, schema: v.boolean(), initial: () => false };

/** Script cannot put a player in a bed, so a sleeper is held beside it with a dimmed view. */
export class Sleepers {
  /** The tick at which each one lay down. */
  readonly since = new Map<Presence, number>();

  constructor(private readonly context: Context) {}

  lieDown(presence: Presence): void {
    if (this.since.has(presence)) return;
    this.since.set(presence, this.context.scope.now);
    this.context.store.player(presence, ASLEEP).set(true);
    this.restrain(presence, true);
  }

  /** Does nothing to a player who is awake. */
  wake(presence: Presence): void {
    const saved = this.context.store.player(presence, ASLEEP);
    if (!this.since.delete(presence) && !saved.value) return;
    this.restrain(presence, false);
    saved.clear();
  }

  private restrain(presence: Presence, asleep: boolean): void {
    for (const category of [InputPermissionCategory.LateralMovement, InputPermissionCategory.Jump]) {
      presence.player.inputPermissions.setPermissionCategory(category, !asleep);
    }
    this.context.fog.set(presence, "sleep", asleep ? ownId("sleep") : undefined);
  }
}
