// The add-on shares this file with the API module, so that both read items in the same way.
import { EquipmentSlot, type ItemStack, type Player } from "@minecraft/server";
import type { ItemTraits } from "../core/rules/heat-items";

export function traitsOf(stack: ItemStack): ItemTraits {
  const { typeId } = stack;
  const isWaterBottle =
    typeId === "minecraft:potion" && stack.getComponent("minecraft:potion")?.potionEffectType.id === "minecraft:water";
  return { typeId, tags: stack.getTags(), isWaterBottle };
}

/** What is in the four armour slots. */
export function wornBy(player: Player): ItemTraits[] {
  const equipment = player.getComponent("minecraft:equippable");
  return [EquipmentSlot.Head, EquipmentSlot.Chest, EquipmentSlot.Legs, EquipmentSlot.Feet].flatMap((slot) => {
    const stack = equipment?.getEquipment(slot);
    return stack ? [traitsOf(stack)] : [];
  });
}
