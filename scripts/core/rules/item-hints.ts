import { ownId } from "../base/ids";
import { COMPASSES } from "./compasses";
import { CURES } from "./infection";

const vanilla = (...names: string[]): string[] => names.map((name) => `minecraft:${name}`);

/** The items that act differently here. Each topic has the texts `hint.TOPIC` and `hint.TOPIC.details`. */
export const HINTED_ITEMS = {
  journal: [ownId("journal")],
  compass: COMPASSES.map((kind) => ownId(`${kind}_compass`)),
  clock: vanilla("clock"),
  cure: CURES,
  milk: vanilla("milk_bucket"),
  bed: vanilla("bed"),
  teleport: vanilla("ender_pearl", "chorus_fruit"),
  flight: vanilla("elytra", "wind_charge"),
  blast: vanilla("tnt", "tnt_minecart", "end_crystal"),
  map: vanilla("paper"),
} as const satisfies Record<string, readonly string[]>;

export type HintTopic = keyof typeof HINTED_ITEMS;
export const HINT_TOPICS = Object.keys(HINTED_ITEMS) as HintTopic[];

export function hintTopicOf(typeId: string): HintTopic | undefined {
  return HINT_TOPICS.find((topic) => (HINTED_ITEMS[topic] as readonly string[]).includes(typeId));
}
