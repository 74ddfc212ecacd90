import { DEEDS, type Deed } from "../../core/rules/deeds";
import { HINT_TOPICS, hintTopicOf } from "../../core/rules/item-hints";
import { joined, text, type Message } from "../../core/texts/message";
import { inventoryOf, stacksIn } from "../../engine/inventory";
import type { Presence } from "../../runtime/presence";
import type { HintsService } from "../../runtime/services/hints";

function entry(colour: string, heading: Message, explanation: Message): Message {
  return joined([colour, heading, "§r\n§7", explanation, "§r"]);
}

export function deedsPage(earned: readonly Deed[]): Message {
  const entries = DEEDS.map((deed) =>
    entry(earned.includes(deed) ? "§a[x] " : "[ ] ", text(`deed.${deed}`), text(`deed.${deed}.how`)),
  );
  return joined(entries, "\n\n");
}

/** The standing hints, and then those for whatever else the reader carries, such as gear against heat. */
export function hintsPage({ player }: Presence, hints: HintsService | undefined): Message {
  const standing = HINT_TOPICS.map((topic) => entry("§e", text(`hint.${topic}`), text(`hint.${topic}.details`)));
  const byType = new Map(
    stacksIn(inventoryOf(player)).flatMap((stack) => (stack ? [[stack.typeId, stack] as const] : [])),
  );
  const carried = [...byType].flatMap(([typeId, stack]) =>
    (hints?.hintsFor(stack) ?? [])
      .slice(hintTopicOf(typeId) ? 1 : 0)
      .map(({ details }) => entry("§e", { translate: stack.localizationKey }, details)),
  );
  return joined([text("hint.heading"), ...standing, ...carried], "\n\n");
}
