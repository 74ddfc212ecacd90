import type { Vector3 } from "@minecraft/server";
import { type Bot, type Mortal, type Task, wait, waitFor } from "../bot";
import { consume } from "../eating";
import { findPath } from "../pathfinder";
import { isShown } from "../reading";
import { follow } from "../walking";

/** The figures of the player's guide. */
const MAX_HEAT = 720;
const HUNGRY_HEAT = 240;
const SLOW_HEAT = 420;
const SUN_GEAR = ["maze_escape:dust_mask", "maze_escape:sun_hood"];
const DRINKS = ["maze_escape:iced_tea", "minecraft:milk_bucket"];
const ROOF_HEIGHT = 24;
/** Three points a second empty the gauge within this time. */
const COOLING_TICKS = 4200;

export function isUnderRoof(player: Mortal, feet: Vector3): boolean {
  const [x, z] = [Math.floor(feet.x), Math.floor(feet.z)];
  for (let y = Math.floor(feet.y) + 2; y < feet.y + ROOF_HEIGHT; y++) {
    if (player.collisionAt(x, y, z).length > 0) return true;
  }
  return false;
}

/** Counts the gauge's lit bars. It reads 0 while there is no gauge, which is below 120. */
function heatOnGauge(player: Mortal): number {
  if (!["sun", "shade", "stroke"].some((state) => isShown(player, `heat.gauge.${state}`))) return 0;
  const [, lit = "", unlit = ""] = /§.(\|{2,})§8(\|*)§r/.exec(player.actionBar?.formatted ?? "") ?? [];
  return (MAX_HEAT * lit.length) / Math.max(1, lit.length + unlit.length);
}

/** Puts on the best protection that it has. Returns whether it wears any. */
export function coverUp(player: Mortal): boolean {
  const best = SUN_GEAR.find((id) => player.count(id) > 0);
  if (best && player.equipped("Head")?.typeId !== best) player.equip(best);
  return best !== undefined;
}

/** Drinks once the heat starts to tell. With nothing to drink it rests in shade, for which it looks harder the hotter it is. */
export function* keepCool(bot: Bot): Task {
  const { player } = bot;
  const heat = heatOnGauge(player);
  if (heat < HUNGRY_HEAT) return;
  const drink = DRINKS.find((id) => player.count(id) > 0);
  if (drink) {
    if (yield* consume(bot, drink)) bot.note("Drinks against the heat");
    return yield* wait(30);
  }
  const shade = { isMet: (feet: Vector3) => isUnderRoof(player, feet), estimate: () => 0 };
  const { steps, isComplete } = findPath(player, shade, { effort: heat < SLOW_HEAT ? 700 : 4000 });
  if (!isComplete || !(yield* follow(bot, steps))) return;
  bot.note("Cools down in the shade");
  yield* waitFor(() => heatOnGauge(player) === 0 || !isUnderRoof(player, player.location), COOLING_TICKS);
}
