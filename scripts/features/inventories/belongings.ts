import type { Player } from "@minecraft/server";
import * as v from "valibot";
import { LONGEST_EFFECT_TICKS } from "../../engine/effects";
import { EquipmentSlot } from "../../engine/game";
import { giveItem, inventoryOf, stacksIn } from "../../engine/inventory";
import type { Slots } from "../../engine/stack-vault";

// Stored copies depend on this order of slots: 36 of inventory, then these, then the item on the cursor.
const INVENTORY_SLOTS = 36;
const WORN = [EquipmentSlot.Head, EquipmentSlot.Chest, EquipmentSlot.Legs, EquipmentSlot.Feet, EquipmentSlot.Offhand];
const CURSOR_SLOT = INVENTORY_SLOTS + WORN.length;

export const conditionSchema = v.object({
  level: v.number(),
  pointsInLevel: v.number(),
  effects: v.array(v.object({ id: v.string(), ticks: v.number(), amplifier: v.number() })),
});
/** Experience and effects. */
export type Condition = v.InferOutput<typeof conditionSchema>;

export const FRESH_CONDITION: Condition = { level: 0, pointsInLevel: 0, effects: [] };

export function slotsOf(player: Player): Slots {
  const equipment = player.getComponent("minecraft:equippable");
  const cursor = player.getComponent("minecraft:cursor_inventory")?.item;
  return [...stacksIn(inventoryOf(player)), ...WORN.map((slot) => equipment?.getEquipment(slot)), cursor];
}

/** Replaces everything that the player carries and wears. */
export function setSlots(player: Player, slots: Slots): void {
  const inventory = inventoryOf(player);
  const equipment = player.getComponent("minecraft:equippable");
  player.getComponent("minecraft:cursor_inventory")?.clear();
  for (let slot = 0; slot < INVENTORY_SLOTS; slot++) inventory.setItem(slot, slots[slot]);
  const notWorn = WORN.flatMap((slot, index) => {
    const stack = slots[INVENTORY_SLOTS + index];
    if (equipment?.setEquipment(slot, stack)) return [];
    equipment?.setEquipment(slot, undefined);
    return [stack];
  });
  for (const stack of [...notWorn, slots[CURSOR_SLOT]]) if (stack) giveItem(player, stack);
}

export function conditionOf(player: Player): Condition {
  const effects = player
    .getEffects()
    .map(({ typeId, duration, amplifier }) => ({ id: typeId, ticks: duration, amplifier }));
  return { level: player.level, pointsInLevel: player.xpEarnedAtCurrentLevel, effects };
}

export function setCondition(player: Player, { level, pointsInLevel, effects }: Condition): void {
  player.resetLevel();
  if (level > 0) player.addLevels(level);
  if (pointsInLevel > 0) player.addExperience(pointsInLevel);
  for (const { typeId } of player.getEffects()) player.removeEffect(typeId);
  for (const { id, ticks, amplifier } of effects.filter((effect) => effect.ticks !== 0)) {
    player.addEffect(id, ticks < 0 ? LONGEST_EFFECT_TICKS : Math.min(ticks, LONGEST_EFFECT_TICKS), { amplifier });
  }
}

/** By the game's own table of points for each level. */
export function experiencePoints({ level, pointsInLevel }: Condition): number {
  let total = pointsInLevel;
  for (let below = 0; below < level; below++)
    total += below < 16 ? 2 * below + 7 : below < 31 ? 5 * below - 38 : 9 * below - 158;
  return total;
}
