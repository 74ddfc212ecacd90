import { blockProblem, isVanilla, vanillaBlock, vanillaIds, vanillaItem } from ".";

test("the extract has facts for every block and item of the installed vanilla-data", () => {
  expect([...vanillaIds("block")].filter((id) => !vanillaBlock(id))).toEqual([]);
  expect([...vanillaIds("item")].filter((id) => !vanillaItem(id))).toEqual([]);
});

test("block states are those of 1.26.50 and later", () => {
  expect(vanillaBlock("oak_stairs")?.defaults).toEqual({
    "minecraft:corner": "none",
    upside_down_bit: false,
    weirdo_direction: 0,
  });
  expect(blockProblem("minecraft:lantern", { hanging: true })).toBeUndefined();
  expect(blockProblem("minecraft:lantern", { hanging: 1 })).toMatch(/cannot be 1/);
  expect(blockProblem("minecraft:lantern", { lit: true })).toMatch(/no state lit/);
  expect(blockProblem("minecraft:oak_door")).toMatch(/no block/);
});

test.each([
  ["entity", "warden", "zombified_piglin"],
  ["sound", "mob.warden.dig", "entity.warden.dig"],
  ["animation", "animation.warden.dig", "animation.warden.sleep"],
  ["texturePath", "textures/blocks/stone", "textures/block/stone"],
  ["lootTable", "chests/simple_dungeon", "chests/dungeon"],
] as const)("knows each %s by its Bedrock name", (kind, known, unknown) => {
  expect([isVanilla(kind, known), isVanilla(kind, unknown)]).toEqual([true, false]);
});
