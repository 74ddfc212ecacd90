import { flatDistance, SIDE_STEP, standingIn } from "../../scripts/core/base/coordinates";
import { MAZE_DIMENSION } from "../../scripts/core/base/ids";
import { BOX_ARRIVAL, CEILING_Y, scorchRadius, TOP_Y, zoneAt } from "../../scripts/core/worldgen/geography";
import { layout, visitBunker } from "../bunker/visit";
import { expectNoErrors, runCommand, type Simulator } from "../support";
import { clip, EITHER_ANSWER, GROUND, offset, spec, standIn } from "./scene";

let world: Simulator;
afterEach(() => expectNoErrors(world));

function watched<Scene extends { sim: Simulator }>(scene: Scene): Scene {
  world = scene.sim;
  return scene;
}

describe.each(EITHER_ANSWER)("when a cancelled use is honoured: $honoured", ({ switches }) => {
  test.each(["ender_pearl", "chorus_fruit"])("%s moves nobody in the maze or the bunker", (item) => {
    const bunker = visitBunker({ switches });
    bunker.goTo(layout.doors[0]!.doorstep);
    for (const scene of [standIn("corridor", { switches }), bunker]) {
      const { sim, player } = watched(scene);
      const start = player.location;
      player.give(item);
      player.useItem(item);
      sim.run(45);
      expect(player.location).toEqual(start);
      expect(player.actionBar?.text).toMatch(/work only in the open Scorch|brought back/);
      expect(player.count(item)).toBe(item === "chorus_fruit" && !switches.cancelledUseStopsChorusFruit ? 0 : 1);
    }
  });

  test("a pearl works in the open Scorch, and is given back when thrown into the bunker", () => {
    const { sim, player, goTo } = watched(visitBunker({ switches }));
    const { x, z } = SIDE_STEP[layout.inward];
    goTo(offset(layout.entrance, -30 * x, 1, -30 * z));
    const start = player.location;
    player.give("ender_pearl");
    const throwTowards = (sign: number) => {
      player.lookAt({ x: start.x + sign * 10 * x, y: start.y + 2, z: start.z + sign * 10 * z });
      player.useItem("ender_pearl");
      sim.run(40);
      return [flatDistance(player.location, start) > 5, player.count("ender_pearl")];
    };
    expect(throwTowards(1)).toEqual([false, 1]);
    expect(throwTowards(-1)).toEqual([true, 0]);
  });
});

describe("the backstop", () => {
  test("brings a player out of a wall, unharmed", () => {
    const { sim, player } = watched(standIn("glade"));
    player.teleport({ x: 62.5, y: GROUND, z: 9.5 });
    sim.run(5);
    player.teleport({ x: 66, y: GROUND, z: 9.5 });
    sim.run(20);
    expect([player.location, player.health]).toEqual([{ x: 62.5, y: GROUND, z: 9.5 }, 20]);
  });

  test("catches a player who falls under the floor", () => {
    const { sim, player, start } = watched(standIn("corridor"));
    clip(sim, player, { ...start, y: GROUND - 4 });
    sim.run(60);
    expect([player.location, player.health]).toEqual([start, 20]);
  });

  test("falls back to the open cell when the last place is taken, and then to the Box", () => {
    const { sim, player, maze, start } = watched(standIn("corridor"));
    const bury = (height: number) => {
      const here = player.location;
      player.teleport({ ...here, y: 30 });
      maze.fill(here, offset(here, 0, height, 0), "stone");
      sim.run(100);
      return player.location;
    };
    player.teleport(standingIn(offset(start, 2, 0, 0)));
    sim.run(5);
    expect(bury(2)).toEqual(start);
    expect(bury(12)).toMatchObject({ y: BOX_ARRIVAL.y });
    expect(player.health).toBe(20);
  });

  test.each(["a tower", "a wind charge", "elytra"])("takes a player off the maze's top, reached by %s", (means) => {
    const { sim, player, maze, start } = watched(standIn("scorch"));
    const top = offset(start, -1, TOP_Y - GROUND - (means === "a wind charge" ? 2 : 0), 0);
    maze.fill({ ...top, y: GROUND }, top, "dirt");
    player.teleport(standingIn(offset(top, 0, 1, 0)));
    sim.run(10);
    if (means === "a wind charge") {
      player.give("wind_charge");
      player.look(90, 90);
      player.useItem("wind_charge");
    } else if (means === "elytra") {
      player.give("elytra");
      player.equip("elytra");
      player.jump();
      sim.run(3);
      expect(player.glide()).toBe(true);
    }
    player.look(90);
    player.move(1);
    sim.runUntil(() => player.actionBar?.text.includes("brought back"), 100);
    player.stop();
    expect(player.location.x).toBeGreaterThan(scorchRadius(spec) - 2);
    expect(player.health).toBe(20);
  });

  test("elytra from the Glade end under the ceiling", () => {
    const { sim, player } = watched(standIn("glade"));
    for (const item of ["elytra", "firework_rocket"]) player.give(item);
    player.equip("elytra");
    player.teleport({ x: 50, y: CEILING_Y - 12, z: 20 });
    sim.run(2);
    player.glide();
    player.look(-90, -60);
    player.useItem("firework_rocket");
    let highest = 0;
    sim.onTick(() => (highest = Math.max(highest, player.location.y)));
    sim.run(40);
    expect(highest).toBeGreaterThan(CEILING_Y - 4);
    expect([highest < CEILING_Y, zoneAt(spec, player.location)]).toEqual([true, "glade"]);
  });

  test.each(["boat", "horse"])("a %s takes nobody through a shut gate, and comes back too", (kind) => {
    const { sim, player, maze, operate, start } = watched(standIn("glade"));
    operate("time night", 230);
    const mount = maze.spawn(kind, { ...start, x: start.x + 1.5 });
    player.interact(mount);
    expect(player.body.vehicle).toBe(mount);
    clip(sim, player, { ...start, x: 72 });
    sim.run(10);
    expect([player, mount].map(({ location }) => zoneAt(spec, location))).toEqual(["glade", "glade"]);
    player.interact(mount);
    mount.data.position = { ...start, x: 70 };
    sim.run(10);
    expect([zoneAt(spec, player.location), player.health]).toEqual(["glade", 20]);
  });

  test("being outside the Glade at night is legal", () => {
    const { player, operate, start } = watched(standIn("corridor"));
    operate("time night", 100);
    expect(player.location).toEqual(start);
  });

  test("a locked blast door sends back one who clips through, but not an operator's teleport", () => {
    const { sim, player, goTo } = watched(visitBunker());
    const [first, second] = [layout.doors[0]!, layout.doors[1]!];
    goTo(first.doorstep);
    clip(sim, player, first.checkpoint);
    sim.run(10);
    expect(flatDistance(player.location, first.doorstep)).toBeLessThan(1.5);
    goTo(first.checkpoint);
    sim.restart();
    sim.join("Steve");
    sim.run(40);
    expect(player.location).toEqual(first.checkpoint);
    goTo(second.doorstep);
    clip(sim, player, second.checkpoint);
    sim.run(10);
    expect(flatDistance(player.location, second.doorstep)).toBeLessThan(1.5);
  });

  test("one who logs in behind a door that was reset goes back before it", () => {
    const { sim, player, goTo } = watched(visitBunker());
    const alex = sim.join("Alex");
    runCommand(sim, player, "mazeescape bunker open");
    goTo(layout.doors[1]!.checkpoint, alex);
    alex.logOut();
    runCommand(sim, player, "mazeescape bunker reset", 10);
    sim.join("Alex");
    sim.run(60);
    expect(alex.location).toEqual(layout.doors[0]!.doorstep);
  });

  test("Creative players are exempt, and may stay when they change to Survival", () => {
    const { sim, player, goTo } = watched(visitBunker({ cheats: true }));
    const { doorstep, checkpoint } = layout.doors[0]!;
    goTo(doorstep);
    runCommand(sim, player, "gamemode creative");
    clip(sim, player, checkpoint);
    runCommand(sim, player, "gamemode survival", 20);
    expect(flatDistance(player.location, checkpoint)).toBeLessThan(1);
  });

  test("one who gets through a portal is fetched back, and the portal is closed", () => {
    const { sim, player, maze, start, idAt } = watched(standIn("glade"));
    maze.setBlock(offset(start, 1, 0, 0), "portal");
    const arrival = { x: 8.5, y: 70, z: 0.5 };
    sim.dimension("minecraft:nether").fill(offset(arrival, 0, -1, 0), offset(arrival, 0, -1, 0), "obsidian");
    sim.dimension("minecraft:nether").fill(arrival, offset(arrival, 0, 1, 0), "portal");
    player.teleport(arrival, "minecraft:nether");
    sim.runUntil(() => player.dimensionId === MAZE_DIMENSION, 200);
    expect([player.location, idAt(offset(start, 1, 0, 0))]).toEqual([start, "air"]);
  });

  test("it reads no block for a player in a corridor", () => {
    const { sim } = watched(standIn("corridor"));
    sim.run(100);
    const reads = () => sim.meter.callsByMember["Dimension.getBlock"];
    const before = reads();
    sim.run(100);
    expect(before).toBeGreaterThan(0);
    expect(reads()).toBe(before);
  });
});

describe("the unstuck action", () => {
  test("lifts a player out of a shaft in the Scorch", () => {
    const { sim, player, maze, start, operate } = watched(standIn("scorch"));
    const bottom = offset(start, 12, -3, 0);
    maze.fill(bottom, offset(bottom, 0, 20, 0), "air");
    player.teleport(standingIn(bottom));
    sim.run(5);
    expect(operate("unstuck", 30)).toContain("Steve was moved");
    expect([player.location.y, zoneAt(spec, player.location)]).toEqual([GROUND, "scorch"]);
  });

  test("keeps a player on their side of a shut gate and of a locked door", () => {
    const { player, operate } = watched(standIn("glade"));
    operate("time night", 230);
    for (const [x, zone] of [
      [68.5, "maze"],
      [63.5, "glade"],
    ] as const) {
      player.teleport({ x, y: GROUND, z: 3.5 });
      operate("unstuck", 10);
      expect([zoneAt(spec, player.location), player.location.x === x]).toEqual([zone, false]);
    }
    const bunker = watched(visitBunker());
    bunker.goTo(layout.doors[0]!.doorstep);
    runCommand(bunker.sim, bunker.player, "mazeescape unstuck", 40);
    expect(bunker.player.location).toEqual(layout.entrance);
  });
});
