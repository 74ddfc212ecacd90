import { at } from "../support";
import { probe } from "./probe";

test.each([
  ["husk", "hunger", 25],
  ["cave_spider", "poison", 5],
  ["stray", "slowness", 25],
  ["bogged", "poison", 3],
])("a %s's hit gives %s for over %d seconds", (mob, effect, seconds) => {
  const { sim, player, ground } = probe();
  ground.spawn(mob, at(5, 64, 0));
  sim.runUntil(() => player.health < 20, 400);
  sim.console("difficulty peaceful");
  sim.run(20 * seconds);
  expect(player.effects).toHaveProperty(effect);
});

test.each([
  ["husk", 22, true],
  ["husk", 28, false],
  ["spider", 22, false],
])("a %s %d blocks away comes for a player: %s", (mob, distance, comes) => {
  const { sim, ground } = probe();
  const monster = ground.spawn(mob, at(distance, 64, 0));
  sim.run(60);
  expect(monster.location.x < distance - 2).toBe(comes);
});
