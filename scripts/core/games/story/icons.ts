import { block, type BlockSpec, type VanillaBlockName } from "../../voxel/block";
import type { EventType, StoryEvent } from "./model";

/** The game has no emoji, so an icon is a whole block in the maze and an item's picture in forms. */
export interface Emblem {
  readonly block: BlockSpec;
  readonly texture: string;
}

type Look = readonly [block: VanillaBlockName, item: string];

const BY_EMOJI: readonly (readonly [emoji: string, ...Look])[] = [
  ["👑🏆🥇💰🪙🔔", "gold_block", "gold_helmet"],
  ["💎💍", "diamond_block", "diamond"],
  ["🗝🔑", "raw_gold_block", "trial_key"],
  ["🚪🔒🔐🏰", "iron_block", "door_iron"],
  ["🔦🕯🏮💡", "ochre_froglight", "lantern"],
  ["🌟⭐✨🟍🌠☀🌞", "glowstone", "nether_star"],
  ["🔥🌋", "shroomlight", "blaze_powder"],
  ["⚡🗲🌀🔮", "crying_obsidian", "ender_pearl"],
  ["📜📖📚🖹📝✉🪧", "bookshelf", "book_written"],
  ["🗺🧭", "cartography_table", "map_filled"],
  ["👁👀🔭🔍", "observer", "spyglass"],
  ["🕳🌑💣", "coal_block", "coal"],
  ["💀☠🕱🦴⚰👻", "bone_block", "bone"],
  ["🧟🧛👹👺😈", "nether_wart_block", "rotten_flesh"],
  ["🐉🐲🦖🐊🦎🐍🐸", "green_wool", "dragons_breath"],
  ["🦇🦉🐦🦅🪶", "black_wool", "feather"],
  ["🕷🕸🦂🐀🐁", "gray_wool", "spider_eye"],
  ["🐅🐯🦁🐺🐻🦊🐈🐕🦄", "orange_wool", "leather"],
  ["🧜🐬🐟🐠🦈🐙🦀🍤🌊💧⚓⛵", "prismarine", "fish_raw"],
  ["🧝🧙🧚🗿🎭", "chiseled_stone_bricks", "totem"],
  ["👸🤴❤💖🌹🌸", "pink_wool", "pink_petals"],
  ["🗡⚔🔪👊🛡🏹🤺🔨⚙", "smithing_table", "iron_sword"],
  ["🍶🧪⚗🍷🍺☕🍵", "amethyst_block", "potion_bottle_heal"],
  ["🍞🥖🍕🌾🧀", "hay_block", "bread"],
  ["🍩🍫🍪🍰🎂🍬🍯🐝", "honeycomb_block", "cookie"],
  ["🍎🍏🍉🍓🍒🥕", "melon_block", "apple"],
  ["🍗🍖🥩", "brown_mushroom_block", "chicken_cooked"],
  ["🍄", "red_mushroom_block", "mushroom_stew"],
  ["🥦🌿🌳🌲🎄🍀🌵", "moss_block", "bush"],
  ["🎃", "pumpkin", "pumpkin_pie"],
  ["🎁📦🎅", "red_wool", "minecart_chest"],
  ["❄🧊⛄", "packed_ice", "snowball"],
  ["🉤🉥🧿📿", "emerald_block", "emerald"],
];

const BY_TYPE: Readonly<Record<EventType, Look>> = {
  start: ["lodestone", "compass_item"],
  win: ["gold_block", "gold_helmet"],
  over: ["bone_block", "bone"],
  fight: ["nether_wart_block", "iron_sword"],
  learn: ["smithing_table", "book_enchanted"],
  light: ["redstone_lamp", "lever"],
  message: ["bookshelf", "paper"],
  metrix: ["melon_block", "potion_bottle_heal"],
  move: ["crying_obsidian", "ender_pearl"],
  mutate: ["amethyst_block", "totem"],
  object: ["raw_gold_block", "gold_nugget"],
  protected: ["iron_block", "door_iron"],
  question: ["chiseled_stone_bricks", "book_writable"],
  reveal: ["observer", "spyglass"],
};
const HARM: Look = ["coal_block", "potion_bottle_harm"];

const emblem = ([name, item]: Look): Emblem => ({ block: block(name), texture: `textures/items/${item}` });
const EMOJI_EMBLEMS = new Map(
  BY_EMOJI.flatMap(([emoji, ...look]) => [...emoji].map((one) => [one, emblem(look)] as const)),
);
const TYPE_EMBLEMS = new Map(Object.entries(BY_TYPE).map(([type, look]) => [type, emblem(look)]));
const HARM_EMBLEM = emblem(HARM);

/** Goes by the icon's first character, which leaves out skin tones. An unknown icon gets the look of its event type. */
export function emblemFor(icon: string, type: EventType): Emblem {
  const [first = ""] = icon.trim();
  return EMOJI_EMBLEMS.get(first) ?? (TYPE_EMBLEMS.get(type) as Emblem);
}

export function emblemOf(event: StoryEvent): Emblem {
  const found = emblemFor(event.icon || (event.type === "object" ? event.object.icon : ""), event.type);
  const harms = event.type === "metrix" && event.change < 0;
  return harms && found === TYPE_EMBLEMS.get("metrix") ? HARM_EMBLEM : found;
}
