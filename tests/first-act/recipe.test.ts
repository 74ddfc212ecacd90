import { readFileSync } from "node:fs";

test("four paper and any coal make an empty map, beside the vanilla recipe", () => {
  const recipe = JSON.parse(readFileSync("behavior_pack/recipes/cheap_map.json", "utf8"))["minecraft:recipe_shapeless"];
  expect(recipe.ingredients.map(({ item, tag }) => item ?? tag)).toEqual([
    ...Array(4).fill("minecraft:paper"),
    "minecraft:coals",
  ]);
  expect([recipe.description.identifier, recipe.result]).toEqual([
    "maze_escape:cheap_map",
    { item: "minecraft:empty_map" },
  ]);
});
