export const NAMESPACE = "maze_escape";

export const OVERWORLD = "minecraft:overworld";
export const MAZE_DIMENSION = "maze_escape:maze";
export const ARCADE_DIMENSION = "maze_escape:arcade";

/** The full id of one of our own items, blocks, entities, fogs, tags or properties. */
export function ownId(name: string): string {
  return `${NAMESPACE}:${name}`;
}

/** The path by which script finds `behavior_pack/loot_tables/maze_escape/adventure/NAME.json`. */
export function ownLootTable(name: string): string {
  return `${NAMESPACE}/adventure/${name}`;
}
