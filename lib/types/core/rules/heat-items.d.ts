// Generated from scripts/api by `npm run api`.
/** The item tags that Maze Escape reads. */
export declare const MazeTags: {
    readonly HEAT_PROTECTION_LIGHT: "maze_escape:heat_protection_light";
    readonly HEAT_PROTECTION_MEDIUM: "maze_escape:heat_protection_medium";
    readonly HEAT_PROTECTION_STRONG: "maze_escape:heat_protection_strong";
    readonly HEAT_PROTECTION_FULL: "maze_escape:heat_protection_full";
    readonly COOLING_SMALL: "maze_escape:cooling_small";
    readonly COOLING_MEDIUM: "maze_escape:cooling_medium";
    readonly COOLING_LARGE: "maze_escape:cooling_large";
};
/** What the heat rules need to know of an item. */
export interface ItemTraits {
    readonly typeId: string;
    readonly tags: readonly string[];
    readonly isWaterBottle?: boolean;
}
/** What items do against heat. A value that an add-on registers for an item wins over the item's tags. */
export declare class HeatItems {
    readonly registered: {
        factor: Map<string, number>;
        cooling: Map<string, number>;
    };
    /** The share of the sun that reaches whoever wears the item. */
    factor(item: ItemTraits): number;
    /** The best piece counts. */
    bestFactor(worn: readonly ItemTraits[]): number;
    /** The heat that eating or drinking the item takes away. */
    cooling(item: ItemTraits): number;
}
