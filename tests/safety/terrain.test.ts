import { cabinPlaces } from "../../scripts/core/worldgen/elevator/cabin";
import { at, boot, bootWithPlayer, expectNoErrors, runCommand } from "../support";
import { atConsole, OVERWORLD, pullLever, sendTo, standingElevator } from "../support/journey";

const AROUND_SITE = [at(-10, 55, -30), at(56, 95, 30)] as const;
const find = (sim, id: string | RegExp) => sim.overworld.findBlocks(...AROUND_SITE, id);
const SOLID = /^(?!minecraft:air)/;

function uninstall(sim): void {
  sim.console("mazeescape uninstall");
  atConsole(sim, "mazeescape uninstall confirm", 120);
}

function plantTree(sim, x: number, z: number, height: number, log = "oak_log", leaves = "oak_leaves"): void {
  sim.overworld.fill(at(x - 2, 62 + height, z - 2), at(x + 2, 64 + height, z + 2), leaves);
  sim.overworld.fill(at(x, 64, z), at(x, 63 + height, z), log);
}

describe("the elevator's site", () => {
  test("may lie in a poplar forest", () => {
    const sim = boot();
    plantTree(sim, 24, 0, 6, "poplar_log", "red_poplar_leaves");
    sim.overworld.setBlock(at(22, 64, 1), "red_shrub");
    sim.overworld.setBlock(at(25, 65, 0), "shelf_mushroom");
    sim.join();
    expect(standingElevator(sim, { x: 24, z: 0 }, 18).origin).toEqual(at(24, 64, 0));
  });

  test.each([
    ["a post near", 20, 0],
    ["a wall under", 24, 2],
  ])("spares logs that a player made into %s a wild tree", (_, x, reach) => {
    const sim = boot();
    plantTree(sim, 26, 0, 5);
    sim.overworld.fill(at(x, 64, -reach), at(x, 66, reach), "spruce_log");
    sim.join();
    standingElevator(sim, { x: 24, z: 0 }, 18);
    expect(find(sim, "minecraft:spruce_log")).toHaveLength(3 * (2 * reach + 1));
  });

  test.each([
    ["taller than the elevator", 24, 20],
    ["over its steps", 16, 8],
  ])("leaves no trunk hanging in the air from a tree %s", (_, x, height) => {
    const sim = boot();
    plantTree(sim, x, 0, height);
    sim.join();
    standingElevator(sim, { x: 24, z: 0 }, 18);
    expect([0, height]).toContain(find(sim, "minecraft:oak_log").length);
  });

  test.each([
    ["a flat world", -61],
    ["the lowest layer", -64],
    ["a sky island", 120],
  ])("may lie on %s, and the way down and home works there", (_, y) => {
    const sim = boot();
    sim.overworld.fill(at(8, -64, -8), at(32, 63, 8), "air");
    sim.overworld.fill(at(13, y, -4), at(28, y, 4), "grass_block");
    const player = sim.join();
    sim.runUntil(() => sim.overworld.blockAt(24, y + 1, 0).id === "minecraft:lodestone");
    const places = cabinPlaces(at(24, y + 1, 0));
    pullLever(sim, { origin: at(24, y + 1, 0), ...places }, player);
    sim.runUntil(() => player.dimensionId !== OVERWORLD);
    sendTo(sim, player, "leave");
    sim.run(45);
    expect(player.location).toEqual(places.landing);
    expect(sim.overworld.findBlocks(places.doorway.min, places.doorway.max, SOLID)).toEqual([]);
    uninstall(sim);
    expect(sim.overworld.findBlocks(at(10, y + 1, -5), at(30, y + 15, 5), SOLID)).toEqual([]);
    expectNoErrors(sim);
  });

  test("can be chosen by an operator while the search for the first one goes on", () => {
    const sim = boot();
    sim.overworld.fill(at(-60, 63, -70), at(100, 63, 70), "oak_planks");
    sim.overworld.fill(at(-45, 63, 45), at(-20, 63, 60), "grass_block");
    const player = sim.join("Ada", { operator: true });
    player.teleport(at(-30.5, 64, 52.5));
    sim.run(45);
    expect(runCommand(sim, player, "/mazeescape elevator move", 400)).toMatch(/now stands at -36/);
    expect(sim.overworld.findBlocks(at(-90, 64, -90), at(130, 64, 90), "minecraft:lodestone")).toHaveLength(1);
    expectNoErrors(sim);
  });

  test("beside a raised pond, leaves no new water when it is removed", () => {
    const sim = boot();
    sim.overworld.fill(at(24, 64, -2), at(28, 66, 2), "dirt");
    sim.overworld.fill(at(25, 66, -1), at(27, 66, 1), "water");
    sim.join();
    standingElevator(sim, { x: 24, z: 0 }, 18);
    uninstall(sim);
    expect(find(sim, "minecraft:water")).toHaveLength(9);
  });
});

describe("removing the elevator", () => {
  test("wins over a move that was still looking for a site", () => {
    const { sim, player } = bootWithPlayer();
    standingElevator(sim);
    player.teleport(at(24.5, 64, 20.5));
    sim.run(20);
    player.command("/mazeescape elevator move");
    sim.run(2);
    uninstall(sim);
    expect(find(sim, "minecraft:lodestone")).toEqual([]);
    expect(atConsole(sim, "mazeescape status")).toMatch(/Uninstalled/);
    expectNoErrors(sim);
  });

  test.each(["uninstall", "move"])("by %s is repeated if a crash brings its blocks back", (how) => {
    const { sim, player } = bootWithPlayer();
    standingElevator(sim);
    player.teleport(at(24.5, 64, 20.5));
    sim.run(20);
    const { chunks } = sim.save();
    if (how === "move") player.command("/mazeescape elevator move");
    else uninstall(sim);
    sim.run(120);
    sim.restart({ saved: { ...sim.save(), chunks } });
    sim.join();
    sim.run(200);
    expect(sim.overworld.findBlocks(at(10, 64, -5), at(30, 80, 5), SOLID)).toEqual([]);
    expect(find(sim, "minecraft:lodestone")).toHaveLength(how === "move" ? 1 : 0);
    expectNoErrors(sim);
  });

  test.each(["hilly", "ocean"] as const)("on %s land leaves no trace after a crash took its record", (terrain) => {
    const sim = boot({ terrain });
    const { properties } = sim.save();
    sim.join("Steve", { gameMode: "Creative" });
    const counts = () => [SOLID, "minecraft:water"].map((id) => find(sim, id).length);
    const before = counts();
    standingElevator(sim, { x: 24, z: 0 }, 18);
    sim.restart({ saved: { ...sim.save(), properties } });
    sim.join();
    sim.run(300);
    uninstall(sim);
    expect(counts()).toEqual(before);
    expectNoErrors(sim);
  });
});

describe("the way home", () => {
  function comeHome(sim, player) {
    sendTo(sim, player, "leave");
    sim.run(100);
    expect([player.dimensionId, player.isOnGround, player.health]).toEqual([OVERWORLD, true, 20]);
    expectNoErrors(sim);
  }

  test("avoids lava on the landing", () => {
    const { sim, player } = bootWithPlayer();
    const { origin } = standingElevator(sim);
    sendTo(sim, player, "enter");
    sim.overworld.fill(at(origin.x - 6, 65, -1), at(origin.x - 4, 65, 1), "lava");
    comeHome(sim, player);
  });

  test("with no elevator, is a world spawn indoors and not its roof", () => {
    const { sim, player } = bootWithPlayer();
    sendTo(sim, player, "enter");
    sim.overworld.fill(at(-15, 90, -15), at(15, 90, 15), "stone");
    sim.asScript(({ world }) => world.setDefaultSpawnLocation(at(0, 64, 0)));
    uninstall(sim);
    expect(player.dimensionId).toBe(OVERWORLD);
    expect(player.location.y).toBeLessThan(70);
  });

  test("with no elevator, finds a sky island beside the spawn", () => {
    const { sim, player } = bootWithPlayer();
    sendTo(sim, player, "enter");
    sim.console("mazeescape uninstall");
    sim.overworld.fill(at(-12, -64, -12), at(12, 63, 12), "air");
    sim.overworld.fill(at(3, 80, 2), at(5, 80, 4), "grass_block");
    atConsole(sim, "mazeescape uninstall confirm");
    player.logOut();
    sim.run(100);
    sim.join();
    sim.runUntil(() => player.dimensionId === OVERWORLD);
    sim.run(100);
    expect([player.isOnGround, player.health]).toEqual([true, 20]);
  });
});
