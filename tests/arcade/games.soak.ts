import { openMatchMenu, press } from "../../tools/bot/arcade/controls";
import { CrossingBot } from "../../tools/bot/crossing/crossing-bot";
import { DuelBot, MOVE_METHODS, playDuels } from "../../tools/bot/duel/duel-bot";
import { boot, bootWithPlayer, expectNoErrors, OPPOSITE_SWITCHES } from "../support";
import { hostDuel, joinDuel, startCrossing, waitForBoard } from "./arcade-steps";

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const optionsFor = (seed: number) => ({ seed, switches: seed % 2 ? {} : OPPOSITE_SWITCHES });

test.each(SEEDS)("the bot wins the Crossing in world %i", (seed) => {
  const { sim, player } = bootWithPlayer(optionsFor(seed));
  startCrossing(sim, player);
  openMatchMenu(sim, player);
  press(sim, player, "Bug speed", ["Very slow", "Slow", "Medium", "Fast"][seed % 4]!);
  new CrossingBot(sim, player).play();
  expect(player.chatText).toMatch(/The princess is free/);
  expectNoErrors(sim);
});

test.each(SEEDS)("two bots finish a Duel in world %i", (seed) => {
  const sim = boot(optionsFor(seed));
  const [ann, bob] = [sim.join("Ann"), sim.join("Bob")];
  hostDuel(sim, ann, `duel.maze.${["small", "medium", "large"][seed % 3]}`);
  joinDuel(sim, bob, ann);
  waitForBoard(sim, ann, bob);
  playDuels(
    sim,
    [ann, bob].map((player) => new DuelBot(sim, player, MOVE_METHODS)),
  );
  expect(ann.chatText).toMatch(/Player (Ann|Bob) won!/);
  expectNoErrors(sim);
});
