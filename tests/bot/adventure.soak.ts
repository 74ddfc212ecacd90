import { Playthrough, STAGES } from "../../tools/bot/adventure/playthrough";
import { boot, type BootOptions, OPPOSITE_SWITCHES } from "../support";

// Run a slice by name: npm run soak -- tests/bot/adventure -t "seed 1[0-4] "
const SEEDS = Array.from({ length: 25 }, (_, index) => index + 1);
const RESTART_TICKS = 3001;

function playToTheEnd(label: string, options: BootOptions, names?: string[], restartEvery = Infinity): void {
  const playthrough = new Playthrough(boot(options), { names });
  const [first] = playthrough.bots;
  const playOn = (from = first!.tick) => playthrough.run(() => first!.tick - from >= restartEvery);
  let outcome = playOn();
  while (outcome.errors.length === 0 && !first!.isDone) {
    playthrough.restart();
    outcome = playOn();
  }
  const minutes = first!.timeline.flatMap(({ milestone, tick }) =>
    milestone ? [`${milestone} ${Math.round(tick / 1200)}`] : [],
  );
  process.stdout.write(`${label}: minutes to ${minutes.join(", ")}; deaths ${outcome.deaths}\n`);
  expect(outcome).toMatchObject({ reached: STAGES, errors: [] });
  for (const { player } of playthrough.bots) expect(player.dimensionId).toBe("minecraft:overworld");
}

test.each(SEEDS)("on seed %i a bot gets home", (seed) => playToTheEnd(`Seed ${seed}`, { seed }));

test("a group of four gets home", () => playToTheEnd("Four", { seed: 26 }, ["Ana", "Ben", "Cho", "Dee"]));

test("a bot gets home on Peaceful", () => playToTheEnd("Peaceful", { seed: 27, difficulty: "Peaceful" }));

test("a bot gets home with every switch the other way", () =>
  playToTheEnd("Switches", { seed: 28, switches: OPPOSITE_SWITCHES }));

test("a bot gets home through a restart every few minutes", () =>
  playToTheEnd("Restarts", { seed: 29 }, undefined, RESTART_TICKS));
