import { isDeepStrictEqual } from "node:util";
import type { ItemLockMode, RawMessage, RGB } from "@minecraft/server";
import type { Content } from "../packs/content";
import type { PropertyStore } from "./dynamic-properties";

/** A stack of items as plain data. It is replaced, never changed. A field at its default is left out. */
export interface Item {
  readonly typeId: string;
  readonly amount: number;
  readonly nameTag?: string;
  readonly lore?: readonly (string | RawMessage)[];
  readonly damage?: number;
  readonly enchantments?: Readonly<Record<string, number>>;
  readonly keepOnDeath?: boolean;
  readonly lockMode?: `${ItemLockMode}`;
  readonly canDestroy?: readonly string[];
  readonly canPlaceOn?: readonly string[];
  readonly dynamic?: PropertyStore;
  /** The effect of a potion, such as `minecraft:water`. */
  readonly potion?: string;
  readonly book?: { readonly pages: readonly string[]; readonly title?: string; readonly author?: string };
  readonly color?: RGB;
  /** What scripts cannot read or rebuild: a shulker box's contents, a map's picture, a banner's pattern. */
  readonly opaque?: { readonly contents?: readonly Slot[]; readonly [field: string]: unknown };
}

export type Slot = Item | null;

export function changed(item: Item, changes: Partial<Item>): Item {
  return Object.fromEntries(
    Object.entries({ ...item, ...changes }).filter(([, value]) => value !== undefined),
  ) as unknown as Item;
}

export const withAmount = (item: Item, amount: number): Slot => (amount > 0 ? { ...item, amount } : null);

export function isSameKind(a: Item, b: Item): boolean {
  return a.typeId === b.typeId && isDeepStrictEqual({ ...a, amount: 1 }, { ...b, amount: 1 });
}

/** Tops up stacks, then takes empty slots. Returns what did not fit. */
export function addToSlots(content: Content, slots: Slot[], item: Item): Slot {
  const { maxAmount } = content.item(item.typeId);
  let left = item.amount;
  for (const intoEmpty of [false, true]) {
    for (let index = 0; index < slots.length && left > 0; index++) {
      const held = slots[index];
      if (held ? intoEmpty || !isSameKind(held, item) : !intoEmpty) continue;
      const moved = Math.min(left, maxAmount - (held?.amount ?? 0));
      if (moved > 0) slots[index] = withAmount(item, (held?.amount ?? 0) + moved);
      left -= moved;
    }
  }
  return withAmount(item, left);
}

export const emptySlots = (count: number): Slot[] => Array<Slot>(count).fill(null);

export interface ItemHolder {
  item: Item;
}

/** The model of an `ItemStack`: a copy, detached from wherever it was read. */
export class Stack implements ItemHolder {
  readonly apiClass = "ItemStack";
  constructor(public item: Item) {}
}

export const stackOf = (slot: Slot | undefined): Stack | undefined => (slot ? new Stack(slot) : undefined);
