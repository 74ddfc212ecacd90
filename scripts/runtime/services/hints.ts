import type { ItemStack } from "@minecraft/server";
import type { HintCategory } from "../../core/rules/item-hints";
import type { Message } from "../../core/texts/message";

export interface Hint {
  readonly category: HintCategory;
  /** Shown while the item is held. It starts with the category's name. */
  readonly brief: Message;
  /** Shown while sneaking with it. */
  readonly details: Message;
}

export interface HintsService {
  add(hintFor: (stack: ItemStack) => Hint | undefined): void;
}
