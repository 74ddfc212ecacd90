import type { Player } from "@minecraft/server";
import * as v from "valibot";
import { LONGEST_EFFECT_TICKS } from "../../engine/effects";
import { InputPermissionCategory } from "../../engine/game";

const GAUGES = [
  "minecraft:health",
  "minecraft:player.hunger",
  "minecraft:player.saturation",
  "minecraft:player.exhaustion",
] as const;
const CONTROLS = [
  InputPermissionCategory.Camera,
  InputPermissionCategory.LateralMovement,
  InputPermissionCategory.Jump,
];

export const bodySchema = v.object({
  gauges: v.record(v.string(), v.number()),
  effects: v.array(v.object({ typeId: v.string(), amplifier: v.number(), duration: v.number() })),
});

/** What time in the arcade would otherwise wear down. */
export type Body = v.InferOutput<typeof bodySchema>;

export function readBody(player: Player): Body {
  const gauges: Body["gauges"] = {};
  for (const name of GAUGES) {
    const gauge = player.getComponent(name);
    if (gauge) gauges[name] = gauge.currentValue;
  }
  const effects = player.getEffects().map(({ typeId, amplifier, duration }) => ({ typeId, amplifier, duration }));
  return { gauges, effects: effects.filter(({ duration }) => duration >= 1 && duration <= LONGEST_EFFECT_TICKS) };
}

export function restoreBody(player: Player, body: Body): void {
  // Effects come first, because one of them may raise the most health that the player can have.
  for (const { typeId, amplifier, duration } of body.effects) player.addEffect(typeId, duration, { amplifier });
  restoreGauges(player, body);
}

export function restoreGauges(player: Player, { gauges }: Body): void {
  for (const name of GAUGES) {
    const [gauge, value] = [player.getComponent(name), gauges[name]];
    if (!gauge || value === undefined || gauge.currentValue === value) continue;
    gauge.setCurrentValue(Math.min(value, gauge.effectiveMax));
  }
}

/** Undoes all that a match may do to a player's camera and controls, which the game saves with them. */
export function restoreControls(player: Player): void {
  player.camera.clear();
  for (const category of CONTROLS) player.inputPermissions.setPermissionCategory(category, true);
}
