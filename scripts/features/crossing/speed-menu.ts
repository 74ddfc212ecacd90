import * as v from "valibot";
import { SPEEDS, type Speed } from "../../core/games/crossing/rules";
import type { RecordDeclaration } from "../../core/rules/saved-record";
import { joined, text, type Message } from "../../core/texts/message";
import type { Menu } from "../../engine/forms";

export const SPEED_NAMES = Object.keys(SPEEDS) as Speed[];

export const CHOSEN_SPEED: RecordDeclaration<Speed> = {
  key: "crossingSpeed",
  version: 1,
  schema: v.picklist(SPEED_NAMES),
  initial: () => "medium",
};

export function speedButton(speed: Speed): Message {
  return text("crossing.speed", text(`crossing.speed.${speed}`));
}

export function speedMenu(current: Speed): Menu<Speed> {
  return {
    title: text("crossing.speed.title"),
    choices: SPEED_NAMES.map((value) => ({
      label: joined([value === current ? "§l" : "", text(`crossing.speed.${value}`)]),
      value,
    })),
  };
}
