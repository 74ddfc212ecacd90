import { type Bot, type Mortal, type Reflex, type Task, wait } from "../bot";
import { consume } from "../eating";
import { fight } from "../fighting";
import { type Goal, middleOf, near } from "../goals";
import { visibleBlocks } from "../sight";
import { walkTo } from "../walking";
import { isShown } from "./action-bar";
import { foesAround, useBlock } from "./bunker-rooms";

/** Clear of the core's plinth and its breakers. */
const CIRCUIT_RADIUS = 7;

const isBossAwake = (player: Mortal): boolean => isShown(player, "bunker.boss.health");
export const isReactorRunning = (player: Mortal): boolean => isShown(player, "bunker.breaker.left");

function isGlowingVent(player: Mortal, { x, y, z }: Mortal["location"]): boolean {
  const floor = player.blockAt(x, Math.floor(y) - 1, z);
  return floor?.id === "maze_escape:reactor_vent" && floor.states["maze_escape:on"] === true;
}

function* duel(bot: Bot): Task {
  const { player } = bot;
  const offVents: Goal = { isMet: (feet) => !isGlowingVent(player, feet), estimate: () => 0 };
  const canStay = (): boolean => isBossAwake(player) && offVents.isMet(player.location);
  bot.note("Faces the Reactor Warden");
  yield* consume(bot, "enchanted_golden_apple");
  while (isBossAwake(player)) {
    yield* fight(bot, () => (canStay() ? foesAround(player) : []));
    if (!offVents.isMet(player.location)) yield* walkTo(bot, offVents, { sprint: true });
    yield;
  }
}

/** A reflex: fights for as long as the health bar shows, and steps off the vents that glow. */
export const fightBoss: Reflex = (bot) => (isBossAwake(bot.player) ? duel(bot) : undefined);

/** Goes round the core, and uses each breaker that is lit. */
export function* shutReactorDown(bot: Bot): Task {
  const { player } = bot;
  const [core] = visibleBlocks(player, /:reactor_core$/, 20);
  while (core && isReactorRunning(player)) {
    const breaker = visibleBlocks(player, /:reactor_breaker$/, 12).find(
      ({ x, y, z }) => player.blockAt(x, y, z)?.states["maze_escape:on"] === true,
    );
    const { x, z } = middleOf(core);
    const { location } = player;
    const angle = Math.atan2(location.z - z, location.x - x) + 1;
    if (breaker) yield* useBlock(bot, breaker);
    else
      yield* walkTo(bot, near({ x: x + CIRCUIT_RADIUS * Math.cos(angle), z: z + CIRCUIT_RADIUS * Math.sin(angle) }, 2));
    yield* wait(10);
  }
}
