import { Playthrough } from "../../tools/bot/adventure/playthrough";
import { boot } from "../support";
import { atTheOutpost, expectToReach, FOUR, inTheTunnel, killWhen, notesOf } from "./late-acts";

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

test.each(seeds(25))("the bot crosses the Scorch of seed %i alive", (seed) => {
  expect(expectToReach(inTheTunnel({ seed }), "bunker").deaths).toBe(0);
});

test.each(seeds(25))("the bot gets home from the outpost of seed %i", (seed) => {
  expectToReach(atTheOutpost({ seed }), "home");
});

test.each(seeds(25))("the bot gets over a death on the way through the bunker of seed %i", (seed) => {
  const play = atTheOutpost({ seed });
  killWhen(play, () => play.bots[0].tick > 290 * seed);
  expectToReach(play, "home");
});

test.each(seeds(5))("the bot shuts down the Peaceful bunker of seed %i", (seed) => {
  expectToReach(atTheOutpost({ seed, difficulty: "Peaceful" }), "home");
});

test.each(seeds(5))("the bot beats the Reactor Warden of seed %i on Hard", (seed) => {
  expectToReach(atTheOutpost({ seed, difficulty: "Hard" }), "home");
});

test.each(seeds(3))("four bots cross the Scorch and clear the bunker of seed %i, across a restart", (seed) => {
  expectToReach(inTheTunnel({ seed }, FOUR), "bunker");
  const play = atTheOutpost({ seed }, FOUR);
  play.run(() => play.bots[0].tick > 1500 * seed);
  play.restart();
  expectToReach(play, "home");
});

test("a bot that dies in the Scorch comes back from the Box, fetches its gear and gets home", () => {
  const play = new Playthrough(boot({ seed: 2 }));
  const [bot] = play.bots;
  play.run(() => bot.hasReached("scorch"));
  const since = bot.tick;
  killWhen(play, () => bot.tick > since + 3000);
  const { errors, reached } = play.run();
  expect(errors).toEqual([]);
  expect(reached).toContain("home");
  expect(notesOf(bot)).toContain("Is back where it died in the Scorch");
});
