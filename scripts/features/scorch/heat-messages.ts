import { NAMESPACE } from "../../core/base/ids";
import type { HeatItems } from "../../core/rules/heat-items";
import { decodeMessage, encodeMessage, HEAT_EVENT } from "../../core/rules/heat-protocol";
import { system } from "../../engine/game";
import type { Context } from "../../runtime/feature";
import type { HeatLedger } from "./heat-ledger";

const QUOTED_CHARACTERS = 200;

/** Our end of the API for other add-ons. */
export function serveHeatMessages({ scope, roster }: Context, ledger: HeatLedger, items: HeatItems): void {
  /** Returns why the message was refused, if it was. */
  const obey = (text: string): string | undefined => {
    const decoded = decodeMessage(text);
    if ("problem" in decoded) return decoded.problem;
    const { message } = decoded;
    if (message.type === "set") {
      const presence = roster.withId(message.player);
      if (!presence) return "that player is not online";
      ledger.set(presence, message.value);
    } else if (message.type !== "hello") items.registered[message.type].set(message.item, message.value);
    return undefined;
  };
  scope.on(
    system.afterEvents.scriptEventReceive,
    ({ id, message }) => {
      const problem = id === HEAT_EVENT ? obey(message) : undefined;
      if (problem)
        console.warn(`Maze Escape refused a ${id} message (${problem}): ${message.slice(0, QUOTED_CHARACTERS)}`);
    },
    { namespaces: [NAMESPACE] },
  );
  scope.after(1, () => system.sendScriptEvent(HEAT_EVENT, encodeMessage({ type: "hello" })));
}
