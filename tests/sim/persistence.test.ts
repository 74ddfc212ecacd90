import { at, Simulator } from "../support";
import { tinyPack } from "../support/tiny-pack";
import { probe } from "./probe";

const DIAMOND = { typeId: "minecraft:diamond", amount: 1 };

test("blocks, chests and entities come back with their chunk, and from JSON", () => {
  const { sim, player, ground } = probe();
  ground.setBlock(at(-3, 64, -20), "chest", { "minecraft:cardinal_direction": "east" });
  ground.containerAt(at(-3, 64, -20))![4] = DIAMOND;
  const { id } = ground.spawn("cow", at(5, 64, 5), { tags: ["mine"] });
  player.teleport(at(900, 64, 0));
  sim.run(10);
  expect([ground.entities().length, ground.unloadedEntities().length]).toEqual([1, 1]);
  sim.restart({ saved: JSON.parse(JSON.stringify(sim.save())) });
  expect(sim.join("Steve").location.x).toBe(900);
  player.teleport(at(0, 64, 0));
  sim.run(10);
  expect(ground.entities({ tags: ["mine"] }).map((cow) => cow.id)).toEqual([id]);
  expect(ground.blockAt(-3, 64, -20).states).toEqual({ "minecraft:cardinal_direction": "east" });
  expect(ground.containerAt(at(-3, 64, -20))![4]).toEqual(DIAMOND);
});

test.each(["players", "chunks", "properties"] as const)("a crash can roll back only the %s", (part) => {
  const { sim, player, ground } = probe();
  ground.setBlock(at(3, 64, 0), "chest");
  const chest = ground.containerAt(at(3, 64, 0))!;
  const earlier = sim.save();
  player.give(DIAMOND);
  chest[0] = DIAMOND;
  sim.properties().done = true;
  sim.restart({ saved: { ...sim.save(), [part]: earlier[part] } });
  const kept = {
    players: sim.join("Steve").count("diamond") > 0,
    chunks: ground.containerAt(at(3, 64, 0))![0] !== null,
    properties: "done" in sim.properties(),
  };
  expect(kept).toEqual({ players: true, chunks: true, properties: true, [part]: false });
});

test("a world-saved structure keeps real stacks over a restart", () => {
  const { sim, ground } = probe();
  const map = { typeId: "minecraft:filled_map", amount: 1, opaque: { picture: 7 } };
  ground.setBlock(at(3, 64, 0), "barrel");
  ground.containerAt(at(3, 64, 0))![0] = map;
  sim.asScript(({ world }) =>
    world.structureManager.createFromWorld("test:box", world.getDimension("overworld"), at(3, 64, 0), at(3, 64, 0)),
  );
  sim.restart();
  sim.join("Steve");
  sim.asScript(({ world }) => world.structureManager.place("test:box", world.getDimension("overworld"), at(9, 70, 9)));
  expect(ground.containerAt(at(9, 70, 9))![0]).toEqual(map);
});

test("a reload drops tasks and module state, and finds the players already there", () => {
  const { sim, logged } = probe(`let runs = 0; world.afterEvents.worldLoad.subscribe(() => {
    console.log(++runs, world.getAllPlayers().length);
    system.runTimeout(() => console.log("timer"), 20);
  });`);
  sim.console("reload");
  sim.run(40);
  expect(logged()).toEqual(["1 0", "1 1", "timer"]);
});

test("two packs share script events but not properties", () => {
  const script = (
    name: string,
  ) => `world.afterEvents.worldLoad.subscribe(() => { world.setDynamicProperty("${name}", 1); system.sendScriptEvent("test:hi", "${name}"); });
    system.afterEvents.scriptEventReceive.subscribe(({ message }) => console.log("${name}", message, world.getDynamicPropertyIds()));`;
  const sim = new Simulator({ packs: ["a", "b"].map((name) => tinyPack({ name, script: script(name) })) });
  sim.run(2);
  expect(sim.log.map(({ text }) => text).sort()).toEqual(["a a a", "a b a", "b a b", "b b b"]);
});

test("fills are priced by the cost table, and an overlong tick shows on the clock", () => {
  const { sim } = probe({}, { switches: { hostSlowness: 5 } });
  const [dimension, volume] = sim.asScript(
    (mc) => [mc.world.getDimension("overworld"), new mc.BlockVolume(at(0, 0, 0), at(31, 31, 31))] as const,
  );
  sim.run();
  sim.asScript(() => dimension.fillBlocks(volume, "glass"));
  sim.run();
  const engineMs = (15 + 0.55 * 32_768) / 1000;
  expect(sim.meter.lastTick).toEqual({ calls: 1, cells: 32_768, engineMs: expect.closeTo(engineMs, 6) });
  expect(sim.meter.lastTickMs).toBeCloseTo(engineMs * 5, 6);
});
