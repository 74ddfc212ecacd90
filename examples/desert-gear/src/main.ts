import { system, world } from "@minecraft/server";
import { ScorchHeat } from "maze-escape/api";

// The cloak and the sorbet need no code: see the tags in pack/items. Registration is for vanilla items and exact values.
ScorchHeat.registerProtection("minecraft:golden_helmet", 0.4);
ScorchHeat.registerCooling("minecraft:carrot", 25);

const SNOWBALL_COOLING = 60;

// A snowball is not eaten, so it cools by script.
world.afterEvents.itemUse.subscribe(({ source, itemStack }) => {
  if (itemStack.typeId !== "minecraft:snowball") return;
  ScorchHeat.set(source, ScorchHeat.get(source) - SNOWBALL_COOLING);
  source.sendMessage(`Brr. Your heat is now ${ScorchHeat.get(source)}.`);
});

// /scriptevent desert_gear:thermometer
system.afterEvents.scriptEventReceive.subscribe(({ id }) => {
  if (id !== "desert_gear:thermometer") return;
  for (const player of world.getAllPlayers()) {
    const held = player.getComponent("minecraft:inventory")?.container.getItem(player.selectedSlotIndex);
    const cooling = held ? ScorchHeat.cooling(held) : 0;
    player.sendMessage(
      `Heat ${ScorchHeat.get(player)}, sun factor ${ScorchHeat.protectionFactor(player)}, cooling in hand ${cooling}.`,
    );
  }
});
