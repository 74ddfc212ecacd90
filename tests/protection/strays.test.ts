import { ARCADE_DIMENSION } from "../../scripts/core/base/ids";
import { startCrossing, stateOf } from "../arcade/arcade-steps";
import { layout, visitBunker } from "../bunker/visit";
import { bootWithPlayer, expectNoErrors } from "../support";
import { offset, standIn } from "./scene";

test("a pillager patrol is turned away from the maze, and left alone at home", () => {
  const { sim, maze, start } = standIn("glade");
  const inside = maze.spawn("pillager", offset(start, -8, 0, 0));
  sim.run(2);
  expect(inside.isValid).toBe(false);

  const { location } = sim.join("Alex");
  sim.run(20);
  const atHome = sim.overworld.spawn("pillager", offset(location, 8, 0, 0));
  sim.run(2);
  expect(atHome.isValid).toBe(true);
});

const STRAYS = ["glow_squid", "wandering_trader", "trader_llama", "pillager"];

test("a glow squid may live in the Glade", () => {
  const { sim, maze, start } = standIn("glade");
  const squid = maze.spawn("glow_squid", offset(start, -8, 0, 0));
  sim.run(2);
  expect(squid.isValid).toBe(true);
});

test("strays vanish from a match, which goes on as it was", () => {
  const { sim, player } = bootWithPlayer();
  startCrossing(sim, player);
  const before = stateOf(player);
  const strays = STRAYS.map((kind) => sim.dimension(ARCADE_DIMENSION).spawn(kind, player.location));
  sim.run(20);
  expect([strays.filter(({ isValid }) => isValid).length, stateOf(player)]).toEqual([0, before]);
  expectNoErrors(sim);
});

test("strays vanish from the bunker, and no outsider counts for a spawner, dead or alive", () => {
  const { sim, player, maze, enterChamber, fight } = visitBunker();
  enterChamber(0);
  const spawn = (kind: string) => maze.spawn(kind, layout.chambers[0]!.mobSpawns[0]!);
  const strays = STRAYS.map(spawn);
  const [killed, spared] = ["zombie", "zombie"].map(spawn);
  sim.run(2);
  sim.kill(killed!, player);
  expect([strays.filter(({ isValid }) => isValid).length, fight(0), spared!.isAlive]).toEqual([0, 6, true]);
  expectNoErrors(sim);
});
