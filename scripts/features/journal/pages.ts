import { DEEDS, type Deed } from "../../core/rules/deeds";
import { HINT_CATEGORIES, TOPICS_BY_CATEGORY } from "../../core/rules/item-hints";
import { joined, text, type Message } from "../../core/texts/message";

function entry(colour: string, heading: Message, explanation: Message): Message {
  return joined([colour, heading, "§r\n§7", explanation, "§r"]);
}

export function deedsPage(earned: readonly Deed[]): Message {
  const entries = DEEDS.map((deed) =>
    entry(earned.includes(deed) ? "§a[x] " : "[ ] ", text(`deed.${deed}`), text(`deed.${deed}.how`)),
  );
  return joined(entries, "\n\n");
}

export function hintsPage(): Message {
  const entries = HINT_CATEGORIES.flatMap((category) => [
    joined(["§6§l", text(`hint.category.${category}`), "§r"]),
    ...TOPICS_BY_CATEGORY[category].map((topic) => entry("§e", text(`hint.${topic}`), text(`hint.${topic}.details`))),
  ]);
  return joined([text("hint.heading"), ...entries], "\n\n");
}
