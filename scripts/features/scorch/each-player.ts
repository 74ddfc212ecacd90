import { TICKS_PER_SECOND } from "../../core/base/time";
import type { Context } from "../../runtime/feature";
import type { Presence } from "../../runtime/presence";

/** Calls back once a second for each living player, in any dimension, with the players spread over the ticks. */
export function eachPlayerEverySecond(
  { scope, events }: Context,
  action: (presence: Presence, second: number) => void,
): void {
  const slots = Array.from({ length: TICKS_PER_SECOND }, () => new Set<Presence>());
  scope.on(events.joined, (presence) => slots.reduce((a, b) => (b.size < a.size ? b : a)).add(presence));
  scope.on(events.quit, (presence) => slots.forEach((slot) => slot.delete(presence)));
  scope.every(1, () => {
    for (const presence of slots[scope.now % TICKS_PER_SECOND] ?? []) {
      if (presence.alive) scope.run(() => action(presence, Math.floor(scope.now / TICKS_PER_SECOND)));
    }
  });
}
