import { blockOf, flatDistance } from "../../scripts/core/base/coordinates";
import { BOX_ARRIVAL } from "../../scripts/core/worldgen/geography";
import { layout, visitBunker } from "../bunker/visit";
import { bootWithPlayer, expectNoErrors, type SimPlayer, type Simulator } from "../support";
import { MAZE, standInGlade } from "../support/journey";

function useNewBed(sim: Simulator, player: SimPlayer) {
  const bed = blockOf({ ...player.location, x: player.location.x + 2 });
  sim.dimension(MAZE).setBlock(bed, "minecraft:bed");
  player.useBlock(bed);
  sim.run(3);
  return bed;
}

function dieAndWake(sim: Simulator, player: SimPlayer) {
  sim.console("kill Steve");
  sim.run(2);
  player.respawn();
  sim.run(200);
  return player.location;
}

const notices = (player: SimPlayer) => player.chat.filter(({ text }) => text.includes("bed was missing")).length;

test("a bed serves until it is broken; then the player is told once, and wakes in the Box", () => {
  const { sim, player } = bootWithPlayer();
  standInGlade(sim, player);
  const bed = useNewBed(sim, player);
  expect(flatDistance(dieAndWake(sim, player), bed)).toBeLessThan(2);
  expect(notices(player)).toBe(0);
  player.breakBlock(bed);
  for (let death = 0; death < 2; death++) expect(flatDistance(dieAndWake(sim, player), BOX_ARRIVAL)).toBeLessThan(1.5);
  expect(notices(player)).toBe(1);
  expectNoErrors(sim);
});

test("a broken bed gives way to the last bunker door, also after a restart", () => {
  const { sim, player, maze, goTo } = visitBunker({ difficulty: "Peaceful" });
  const { checkpoint } = layout.doors[0]!;
  sim.console("mazeescape bunker open");
  goTo(checkpoint);
  sim.console("mazeescape tp glade Steve");
  sim.run(200);
  goTo({ x: 0, y: 49, z: 12 });
  maze.setBlock(useNewBed(sim, player), "minecraft:air");
  sim.restart();
  sim.join("Steve");
  expect(flatDistance(dieAndWake(sim, player), checkpoint)).toBeLessThan(1.5);
  expect(notices(player)).toBe(1);
  expectNoErrors(sim);
});
