import type { KnownCode } from "../rules/runes";
import { joined, text, type Message } from "./message";

/** `1 Sun, 2 ?, ...` */
export function codeLine(code: KnownCode, separator = ", "): Message {
  return joined(
    code.map((rune, index) => joined([`§7${index + 1}§r `, rune ? text(`rune.${rune}`) : "?"])),
    separator,
  );
}
