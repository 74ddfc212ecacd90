/** The item tags that Maze Escape reads. */
export const MazeTags = {
  HEAT_PROTECTION_LIGHT: "maze_escape:heat_protection_light",
  HEAT_PROTECTION_MEDIUM: "maze_escape:heat_protection_medium",
  HEAT_PROTECTION_STRONG: "maze_escape:heat_protection_strong",
  HEAT_PROTECTION_FULL: "maze_escape:heat_protection_full",
  COOLING_SMALL: "maze_escape:cooling_small",
  COOLING_MEDIUM: "maze_escape:cooling_medium",
  COOLING_LARGE: "maze_escape:cooling_large",
} as const;

/** Stands for a potion of plain water, which has no item id of its own. */
const WATER_BOTTLE = "minecraft:potion/water";

/** What the heat rules need to know of an item. */
export interface ItemTraits {
  readonly typeId: string;
  readonly tags: readonly string[];
  readonly isWaterBottle?: boolean;
}

/** A tag, its value, and the vanilla items that count as having it, since a pack cannot tag them. */
type Grade = readonly [tag: string, value: number, vanilla: readonly string[]];

const vanilla = (...names: string[]): string[] => names.map((name) => `minecraft:${name}`);

/** Best first. */
const PROTECTION_GRADES: readonly Grade[] = [
  [MazeTags.HEAT_PROTECTION_FULL, 0, []],
  [MazeTags.HEAT_PROTECTION_STRONG, 0.25, []],
  [MazeTags.HEAT_PROTECTION_MEDIUM, 0.5, vanilla("turtle_helmet")],
  [
    MazeTags.HEAT_PROTECTION_LIGHT,
    0.75,
    vanilla("leather_helmet", "leather_chestplate", "leather_leggings", "leather_boots"),
  ],
];

const COOLING_GRADES: readonly Grade[] = [
  [MazeTags.COOLING_LARGE, 200, vanilla("milk_bucket")],
  [MazeTags.COOLING_MEDIUM, 100, [WATER_BOTTLE, ...vanilla("honey_bottle", "beetroot_soup")]],
  [MazeTags.COOLING_SMALL, 40, vanilla("melon_slice", "sweet_berries", "glow_berries", "apple")],
];

function graded(grades: readonly Grade[], item: ItemTraits): number | undefined {
  const id = item.isWaterBottle ? WATER_BOTTLE : item.typeId;
  return grades.find(([tag, , ids]) => item.tags.includes(tag) || ids.includes(id))?.[1];
}

/** What items do against heat. A value that an add-on registers for an item wins over the item's tags. */
export class HeatItems {
  readonly registered = { factor: new Map<string, number>(), cooling: new Map<string, number>() };

  /** The share of the sun that reaches whoever wears the item. */
  factor(item: ItemTraits): number {
    return this.registered.factor.get(item.typeId) ?? graded(PROTECTION_GRADES, item) ?? 1;
  }

  /** The best piece counts. */
  bestFactor(worn: readonly ItemTraits[]): number {
    return Math.min(1, ...worn.map((item) => this.factor(item)));
  }

  /** The heat that eating or drinking the item takes away. */
  cooling(item: ItemTraits): number {
    return this.registered.cooling.get(item.typeId) ?? graded(COOLING_GRADES, item) ?? 0;
  }
}
