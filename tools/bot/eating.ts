import { type Bot, type Mortal, type Task, waitFor } from "./bot";
import { nutritionOf } from "./gear";

const FULL = 20;
/** Health comes back only from this much food up. */
export const HEALING_HUNGER = 18;

/** Eats or drinks one item, standing still. Returns whether it went down. */
export function* consume({ player }: Bot, typeId: string): Task<boolean> {
  const before = player.count(typeId);
  if (before === 0) return false;
  player.stop();
  player.jump(player.isInWater);
  player.useItem(typeId);
  yield* waitFor(() => !player.isEating, 60);
  return player.count(typeId) < before;
}

/** The largest meal that is not wasted; or, when it needs to heal, any. */
function chooseMeal(player: Mortal): string | undefined {
  const { hunger, health } = player;
  if (hunger >= HEALING_HUNGER) return undefined;
  const meals = player.inventory
    .filter((item) => nutritionOf(item) > 0)
    .sort((a, b) => nutritionOf(b) - nutritionOf(a));
  const fitting = meals.find((item) => nutritionOf(item) <= FULL - hunger);
  return (fitting ?? (health < FULL - 1 ? meals.at(-1) : undefined))?.typeId;
}

/** A reflex: keeps the bot fed well enough to sprint and to heal. */
export function eatWhenHungry(bot: Bot): Task | undefined {
  const meal = bot.player.form ? undefined : chooseMeal(bot.player);
  if (!meal) return undefined;
  return (function* () {
    yield* consume(bot, meal);
  })();
}
