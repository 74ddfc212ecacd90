import { traitsOf } from "../../api/heat-gear";
import { ownId } from "../../core/base/ids";
import type { HeatItems } from "../../core/rules/heat-items";
import { world } from "../../engine/game";
import { inventoryOf, stacksIn } from "../../engine/inventory";
import { setLore } from "../../engine/lore";
import type { Context } from "../../runtime/feature";
import { heatHint } from "./heat-display";

const GEAR = ["sun_hood", "dust_mask", "reactor_vest", "iced_tea"].map(ownId);

/** A recipe cannot give lore, so our gear gets it on reaching an inventory, wherever it came from. */
export function labelGear({ scope }: Context, items: HeatItems): void {
  scope.on(
    world.afterEvents.playerInventoryItemChange,
    ({ player, itemStack }) => {
      if (!player.isValid || itemStack?.getRawLore().length !== 0) return;
      const { typeId } = itemStack;
      const hint = heatHint(items, traitsOf(itemStack));
      if (!hint) return;
      const inventory = inventoryOf(player);
      stacksIn(inventory).forEach((stack, slot) => {
        if (stack?.typeId !== typeId || stack.getRawLore().length > 0) return;
        setLore(stack, [hint.brief]);
        inventory.setItem(slot, stack);
      });
    },
    { includeItems: GEAR },
  );
}
