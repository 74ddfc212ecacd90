import type * as server from "@minecraft/server";
import { at, Simulator } from "../support";
import { tinyPack } from "../support/tiny-pack";
import { GROUND, probe } from "./probe";

type Api = typeof server;
const overworld = (mc: Api) => mc.world.getDimension("overworld");
const steve = (mc: Api) => mc.world.getAllPlayers()[0]!;
const area = (mc: Api, name: string, chunks: number, z = 0) =>
  mc.world.tickingAreaManager.createTickingArea(name, {
    dimension: overworld(mc),
    from: at(1600, 0, z),
    to: at(1600 + chunks * 16 - 1, 0, z),
  });

const PACK = {
  behavior: {
    "blocks/lamp.json": {
      "minecraft:block": {
        description: { identifier: "test:lamp", states: { "test:level": { values: { min: 0, max: 3 } } } },
      },
    },
  },
  resource: { "texts/en_US.lang": "test.hello=Hello, %1\n", "texts/fr_FR.lang": "test.hello=Bonjour, %1\n" },
};

test.each<[string, (mc: Api) => unknown, RegExp]>([
  ["a write to an unloaded chunk", (mc) => overworld(mc).setBlockType(at(80, 64, 0), "stone"), /not in a chunk/],
  [
    "a write at the corner of the simulation square",
    (mc) => overworld(mc).setBlockType(at(64, 64, 64), "stone"),
    /not in a chunk/,
  ],
  [
    "a fill that is partly unloaded",
    (mc) => overworld(mc).fillBlocks(new mc.BlockVolume(at(70, 64, 0), at(80, 64, 0)), "stone"),
    /not all in loaded/,
  ],
  [
    "a fill of 32,769 cells or more",
    (mc) => overworld(mc).fillBlocks(new mc.BlockVolume(at(0, 0, 0), at(31, 32, 31)), "stone"),
    /33792/,
  ],
  ["a block above the world", (mc) => overworld(mc).getBlock(at(0, 320, 0)), /boundaries/],
  ["a Java block id", (mc) => mc.BlockPermutation.resolve("minecraft:oak_door"), /Unknown block/],
  ["a state of the wrong type", (mc) => mc.BlockPermutation.resolve("lantern", { hanging: 1 }), /no state hanging/],
  [
    "a custom state out of range",
    (mc) => mc.BlockPermutation.resolve("test:lamp", { "test:level": 4 }),
    /no state test:level/,
  ],
  ["an unknown item", (mc) => new mc.ItemStack("minecraft:map"), /Unknown item/],
  ["a stack of none", (mc) => new mc.ItemStack("stick", 0), /outside \[1, 255\]/],
  ["a long lore line", (mc) => new mc.ItemStack("stick").setLore(["x".repeat(51)]), /lore line/],
  ["a property on a stackable item", (mc) => new mc.ItemStack("stick").setDynamicProperty("a", 1), /stackable/],
  ["an unknown entity", (mc) => overworld(mc).spawnEntity("test:ghost", GROUND), /Unknown entity/],
  [
    "an unknown warden event",
    (mc) => overworld(mc).spawnEntity("warden", GROUND, { spawnEvent: "minecraft:dig" }),
    /does not exist/,
  ],
  ["an unknown fog", (mc) => steve(mc).fogSettings.push("test:fog"), /Unknown fog/],
  ["an unknown sound", (mc) => steve(mc).playSound("entity.warden.dig"), /Unknown sound/],
  ["an unknown effect", (mc) => steve(mc).addEffect("glowing", 20), /Unknown effect/],
  ["an effect of no duration", (mc) => steve(mc).addEffect("speed", 0), /outside \[1, 20000000\]/],
  ["an unknown translation key", (mc) => steve(mc).sendMessage({ translate: "test.nothing" }), /Unknown translation/],
  ["a missing message argument", (mc) => steve(mc).sendMessage({ translate: "test.hello" }), /no argument/],
  ["a property of too many bytes", (mc) => mc.world.setDynamicProperty("a", "é".repeat(16_384)), /32768/],
  ["NaN as a property", (mc) => mc.world.setDynamicProperty("a", NaN), /conversion failed/],
  ["NaN in a location", (mc) => steve(mc).teleport(at(NaN, 0, 0)), /conversion failed/],
  ["a wrong enum value", (mc) => steve(mc).setGameMode("creative" as server.GameMode), /must be GameMode/],
  ["too many arguments", (mc) => ["a"].forEach(steve(mc).addTag, steve(mc)), /number of arguments/],
  ["a long script event", (mc) => mc.system.sendScriptEvent("test:a", "x".repeat(2049)), /2049/],
  ["a duplicate ticking area", (mc) => [area(mc, "a", 1), area(mc, "a", 1)], /already exists/],
  ["overlapping areas past the quota", (mc) => ["a", "b", "c", "d"].map((name) => area(mc, name, 76)), /'d' is over/],
  ["an oversize structure", (mc) => mc.world.structureManager.createEmpty("test:big", at(65, 1, 1)), /size in x/],
  ["a member that is not implemented", (mc) => mc.world.getAimAssist(), /does not implement World.getAimAssist/],
])("refuses %s", (_what, act, message) => {
  const { sim } = probe(PACK);
  expect(() => sim.asScript(act)).toThrow(message);
});

test("takes what lies just inside those limits", () => {
  const { sim, ground } = probe(PACK);
  const marie = sim.join("Marie", { locale: "fr_FR" });
  sim.asScript((mc) => {
    overworld(mc).fillBlocks(new mc.BlockVolume(at(0, 0, 0), at(31, 31, 31)), "glass");
    overworld(mc).setBlockPermutation(at(79, 64, 16), mc.BlockPermutation.resolve("test:lamp", { "test:level": 3 }));
    mc.world.setDynamicProperty("a", "x".repeat(32_767));
    mc.world.sendMessage({ translate: "test.hello", with: ["§aAlex"] });
  });
  expect(ground.blockAt(79, 64, 16)).toMatchObject({ id: "test:lamp", states: { "test:level": 3 } });
  expect([sim.player("Steve").chatText, marie.chatText]).toEqual(["Hello, Alex", "Bonjour, Alex"]);
  expect(sim.errors).toEqual([]);
});

test("a script cannot hide a mistake that the game would pass over by catching it", () => {
  const { sim } = probe(`world.afterEvents.playerSpawn.subscribe(({ player }) => {
    try { player.sendMessage({ translate: "nothing" }); } catch {}
    try { player.getAimAssist(); } catch {}
  });`);
  expect(sim.errors.map(({ kind }) => kind)).toEqual(["refused", "unimplemented"]);
});

test("a ticking area takes 15 to 19 ticks, and removing it sooner is an error", () => {
  const { sim, ground } = probe();
  const start = sim.tick;
  let loadedAt = 0;
  sim.asScript((mc) => {
    void area(mc, "kept", 1).then(() => (loadedAt = sim.tick));
    void area(mc, "dropped", 1, 64);
    mc.world.tickingAreaManager.removeTickingArea("dropped");
  });
  sim.run(14);
  expect(ground.isLoaded(at(1600, 0, 0))).toBe(false);
  sim.runUntil(() => loadedAt);
  expect([loadedAt - start <= 19, ground.isLoaded(at(1600, 0, 0))]).toEqual([true, true]);
  expect(sim.errors).toMatchObject([{ kind: "refused" }]);
});

test("an entity and its container go stale when their chunk unloads", () => {
  const { sim, player } = probe();
  const cart = sim.asScript((mc) => overworld(mc).spawnEntity("chest_minecart", GROUND));
  const container = sim.asScript(() => cart.getComponent("inventory")!.container);
  player.teleport(at(500, 64, 0));
  sim.run();
  expect(sim.asScript(() => [cart.isValid, cart.typeId])).toEqual([false, "minecraft:chest_minecart"]);
  expect(() => sim.asScript(() => cart.location)).toThrow(/invalid/);
  expect(() => sim.asScript(() => container.getItem(0))).toThrow(/gone/);
});

test("a pack with a beta module or a missing dependency does not load", () => {
  const manifest = (dependency: object) => ({
    "manifest.json": { header: { name: "a", uuid: "a" }, modules: [], dependencies: [dependency] },
  });
  const load = (dependency: object) => () => new Simulator({ packs: [tinyPack({ behavior: manifest(dependency) })] });
  expect(load({ module_name: "@minecraft/server", version: "2.11.0-beta" })).toThrow(/no stable module/);
  expect(load({ uuid: "other", version: [1, 0, 0] })).toThrow(/not loaded/);
});

describe("custom commands", () => {
  const script = `system.beforeEvents.startup.subscribe(({ customCommandRegistry: registry }) => {
    registry.registerEnum("test:action", ["go"]);
    const optionalParameters = [{ name: "test:action", type: "Enum" }, { name: "text", type: "String" }, { name: "who", type: "PlayerSelector" }];
    const answer = (origin, action, text, who) => ({ status: 0, message: [origin.sourceType, action, text, who?.length].join() });
    registry.registerCommand({ name: "test:do", description: "", permissionLevel: 1, cheatsRequired: false, optionalParameters }, answer);
    registry.registerCommand({ name: "test:cheat", description: "", permissionLevel: 0 }, answer);
  });`;

  test("need an operator, and cheats unless they say otherwise", () => {
    const { sim, player } = probe(script);
    const operator = sim.join("Op", { operator: true });
    expect(
      [player.command("/do"), operator.command("/cheat"), operator.command("/do")].map(({ refused }) => refused),
    ).toEqual([true, true, false]);
  });

  test("are parsed as the engine parses them", () => {
    const { sim } = probe(script, { switches: { stringParameterTakesNumber: false } });
    expect(sim.console('do other "two words" @a[tag=none]').message).toBe("Server,other,two words,0");
    expect(sim.commandBlock("test:do go x Steve").message).toBe("Block,go,x,1");
    expect(["do go 5", "do go x Steve more"].map((line) => sim.console(line).refused)).toEqual([true, true]);
  });
});
