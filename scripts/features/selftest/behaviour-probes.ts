import { ownId } from "../../core/base/ids";
import { text } from "../../core/texts/message";
import { ItemStack, system, world } from "../../engine/game";
import type { Context } from "../../runtime/feature";
import type { Scope } from "../../runtime/scope";
import { at, fillLayers, throws, type Probes, type Scratch } from "./probes";

const PROBE_ID = ownId("selftest");
const FOG_TAG = "maze_escape_selftest";
const LONGEST_SCRIPT_EVENT = 2048;
const ANSWER_TICKS = 4;

async function damageCanBeScaled(listening: Scope, scratch: Scratch): Promise<boolean> {
  fillLayers(scratch, 1);
  const cow = scratch.dimension.spawnEntity("minecraft:cow", at(scratch, 16, 1, 16));
  listening.on(world.beforeEvents.entityHurt, (event) => {
    if (event.hurtEntity.id === cow.id) event.damage /= 2;
  });
  await scratch.wait(ANSWER_TICKS);
  const health = (): number => cow.getComponent("minecraft:health")?.currentValue ?? 0;
  const before = health();
  cow.applyDamage(4);
  await scratch.wait(1);
  return before - health() === 2;
}

async function scriptEventArrives(listening: Scope, scratch: Scratch): Promise<boolean> {
  const sent = ' <"\\>'.padStart(LONGEST_SCRIPT_EVENT, "x");
  let arrived = false;
  listening.on(system.afterEvents.scriptEventReceive, ({ id, message }) => {
    arrived ||= id === PROBE_ID && message === sent;
  });
  system.sendScriptEvent(PROBE_ID, sent);
  await scratch.wait(ANSWER_TICKS);
  return arrived;
}

/** Probes of events, and of what the game does to a player. */
export function behaviourProbes({ scope, travel }: Context): Probes {
  const listening =
    (probe: (listening: Scope, scratch: Scratch) => Promise<boolean>) =>
    (scratch: Scratch): Promise<boolean> => {
      const child = scope.child();
      return probe(child, scratch).finally(() => child.close());
    };
  return {
    "damage can be scaled before it is dealt": listening(damageCanBeScaled),
    "a script event of 2,048 characters arrives whole": listening(scriptEventArrives),
    "lore takes a long translated line": () =>
      String(!throws(() => new ItemStack("minecraft:paper").setLore([text("lore.room", 1)]))),
    "our fog is accepted": ({ player }) => {
      if (!player) return "needs a player";
      player.fogSettings.push(ownId("night"), FOG_TAG);
      return player.fogSettings.remove(FOG_TAG);
    },
    "the last change of dimension": () => {
      const { lastCrossing } = travel;
      return lastCrossing ? `${lastCrossing.ticks} ticks, ${lastCrossing.miss.toFixed(2)} blocks off` : "none yet";
    },
  };
}
