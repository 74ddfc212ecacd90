import type { Vector3 } from "@minecraft/server";
import type { SeenEntity } from "../sim";
import type { Bot, Mortal, Reflex, Task } from "./bot";
import { consume } from "./eating";
import { Footing } from "./footing";
import { holdWeapon } from "./gear";
import { distance, flatDistance, near } from "./goals";
import { findPath } from "./pathfinder";
import { follow } from "./walking";

export const MONSTERS =
  /:(zombie|husk|drowned|skeleton|stray|bogged|parched|(cave_)?spider|creeper|silverfish|warden)$/;

/** From middle to middle: a sword reaches a little farther than this, and no monster's arm does. */
const SWORD_RANGE = 3.1;
const TOO_CLOSE = 2.7;
/** A blow sooner than this after the last one on the same target does nothing. */
export const BLOW_TICKS = 10;
export const CLICK_TICKS = 3;
const PATIENCE_TICKS = 160;
const IGNORE_TICKS = 600;
const DESPERATE_HEALTH = 8;

/** Backs away from a point while facing it, or sidesteps where there is no room behind. */
function backAway(player: Mortal, threat: Vector3): void {
  const { location } = player;
  const footing = new Footing(player);
  const facing = Math.atan2(threat.z - location.z, threat.x - location.x);
  const turn = [0, 0.7, -0.7, 1.4, -1.4].find((offset) =>
    [0.8, 1.6].every((reach) =>
      footing.isLevel(
        location,
        location.x - reach * Math.cos(facing + offset),
        location.z - reach * Math.sin(facing + offset),
      ),
    ),
  );
  player.sprint(false);
  player.jump(player.isInWater);
  if (turn === undefined) player.move(0);
  else player.move(-Math.cos(turn), Math.sin(turn));
}

function* closeIn(bot: Bot, foe: SeenEntity): Task {
  const { player } = bot;
  const { location } = player;
  const share = 1 / flatDistance(location, foe.location);
  const ahead = [
    location.x + (foe.location.x - location.x) * share,
    location.z + (foe.location.z - location.z) * share,
  ] as const;
  if (foe.isVisible && Math.abs(foe.location.y - location.y) < 1.5 && new Footing(player).isLevel(location, ...ahead)) {
    player.moveToward(foe.location);
    player.jump(player.isInWater);
    player.sprint(share < 0.2);
  } else {
    yield* follow(bot, findPath(player, near(foe.location, 1.5), { effort: 600 }).steps.slice(0, 3));
  }
  yield;
}

/**
 * Fights with the best weapon, at arm's length, until `foes` (nearest first) is empty. It eats a golden apple when
 * it is about to die. Returns false if it has landed no blow for 8 seconds.
 */
export function* fight(bot: Bot, foes: () => readonly SeenEntity[]): Task<boolean> {
  const { player } = bot;
  const blows = new Map<string, number>();
  let lastBlow = bot.tick - CLICK_TICKS;
  for (let all = foes(); all[0] && bot.tick - lastBlow < PATIENCE_TICKS; all = foes()) {
    const [nearest] = all;
    const apple = ["enchanted_golden_apple", "golden_apple"].find((id) => player.count(id) > 0);
    if (apple && player.health <= DESPERATE_HEALTH && !player.effects.regeneration) {
      yield* consume(bot, apple);
      yield;
      continue;
    }
    holdWeapon(player);
    const away = (foe: SeenEntity): number => distance(foe.location, player.location);
    const target = all.find(
      (foe) => away(foe) < SWORD_RANGE + 0.6 && bot.tick - (blows.get(foe.id) ?? -Infinity) >= BLOW_TICKS,
    );
    if (target && bot.tick - lastBlow >= CLICK_TICKS && player.attack(target))
      blows.set(target.id, (lastBlow = bot.tick));
    if (away(nearest) > SWORD_RANGE || !nearest.isVisible) {
      yield* closeIn(bot, nearest);
      continue;
    }
    player.lookAt({ ...nearest.location, y: nearest.location.y + 1.5 });
    if (away(nearest) < TOO_CLOSE) backAway(player, nearest.location);
    else player.stop();
    yield;
  }
  player.stop();
  return bot.tick - lastBlow < PATIENCE_TICKS;
}

/** A reflex: fights the monsters that come into view within `range`, and leaves alone for a while those it cannot get at. */
export function selfDefence(range = 8, kinds = MONSTERS): Reflex {
  const ignoredUntil = new Map<string, number>();
  return (bot) => {
    const within = (reach: number): SeenEntity[] =>
      bot.player
        .nearbyEntities(reach)
        .filter(
          ({ id, typeId, isVisible }) => isVisible && kinds.test(typeId) && (ignoredUntil.get(id) ?? 0) <= bot.tick,
        );
    if (within(range).length === 0) return undefined;
    return (function* () {
      if (bot.player.form) bot.player.closeForm();
      if (yield* fight(bot, () => within(range + 4))) return;
      for (const { id } of within(range + 4).slice(0, 1)) ignoredUntil.set(id, bot.tick + IGNORE_TICKS);
    })();
  };
}
