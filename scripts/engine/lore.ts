import type { ItemStack } from "@minecraft/server";
import { inEnglish } from "../core/texts/english";
import type { Message } from "../core/texts/message";

const MAX_LINE_LENGTH = 50;

/** Falls back to English, since the game may count a translated line's JSON against its limit. */
export function setLore(stack: ItemStack, lines: Message[]): void {
  try {
    stack.setLore(lines);
  } catch {
    stack.setLore(lines.map((line) => `§7${inEnglish(line)}`.slice(0, MAX_LINE_LENGTH)));
  }
}
