import type { Vector3 } from "@minecraft/server";
import type { SeenEntity } from "../../sim";
import { type Bot, type Mortal, type Task, wait, waitFor } from "../bot";
import { HEALING_HUNGER } from "../eating";
import { fight, MONSTERS } from "../fighting";
import { foodPoints, makeRoom, wearBestArmor } from "../gear";
import { approach, gather, loot } from "../looting";
import { isShown } from "../reading";

const FIGHT_RANGE = 24;
const RESTED_HEALTH = 19;
const REST_TICKS = 1600;
const NO_SUN_GEAR = /(?!)/;

/** The monsters on this level that it sees or hears, nearest first. */
export function foesAround(player: Mortal): SeenEntity[] {
  return player
    .nearbyEntities(FIGHT_RANGE)
    .filter(({ typeId, location }) => MONSTERS.test(typeId) && Math.abs(location.y - player.location.y) < 6);
}

function visibleFirst(foes: SeenEntity[]): SeenEntity[] {
  return foes.sort((a, b) => Number(b.isVisible) - Number(a.isVisible));
}

/** Waits for its health to come back, for as long as it has the food for that. */
export function* rest({ player }: Bot): Task {
  player.stop();
  yield* waitFor(
    () => player.health >= RESTED_HEALTH || (player.hunger < HEALING_HUNGER && foodPoints(player) === 0),
    REST_TICKS,
  );
}

export function dressForBattle(player: Mortal): void {
  wearBestArmor(player, NO_SUN_GEAR);
}

export function* useBlock(bot: Bot, block: Vector3): Task {
  if (yield* approach(bot, block)) bot.player.useBlock(block);
  yield* wait(10);
}

/** Kills what a spawner sends, or on Peaceful switches it off, until it shows its green tick. */
export function* clearSpawner(bot: Bot, spawner: Vector3): Task {
  const { player } = bot;
  const isCleared = (): boolean =>
    player.blockAt(spawner.x, spawner.y, spawner.z)?.states["maze_escape:look"] === "cleared";
  if (isCleared()) return;
  yield* rest(bot);
  while (!isCleared()) {
    if (foesAround(player).length > 0) yield* fight(bot, () => visibleFirst(foesAround(player)));
    else if (isShown(player, "bunker.spawner.switchOff")) yield* useBlock(bot, spawner);
    else if (!isShown(player, "bunker.spawner.left")) yield* approach(bot, spawner);
    yield;
  }
  bot.note("Clears a trial spawner");
  makeRoom(player);
  yield* gather(bot);
}

export function* searchChest(bot: Bot, chest: Vector3): Task {
  yield* loot(bot, chest);
  dressForBattle(bot.player);
}

export function* openVault(bot: Bot, vault: Vector3): Task {
  const { player } = bot;
  const keys = player.count("trial_key");
  makeRoom(player, 6);
  yield* useBlock(bot, vault);
  if (player.count("trial_key") < keys) bot.note("Opens a vault");
  yield* gather(bot, 4);
  dressForBattle(player);
}
