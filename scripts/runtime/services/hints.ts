import type { ItemStack } from "@minecraft/server";
import type { Message } from "../../core/texts/message";

export interface Hint {
  /** Shown while the item is held. */
  readonly brief: Message;
  /** Shown while sneaking with it. */
  readonly details: Message;
}

export interface HintsService {
  add(hintFor: (stack: ItemStack) => Hint | undefined): void;
}
