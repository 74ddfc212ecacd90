import {
  asciiJson,
  ASK_EVENT,
  FETCH_EVENT,
  MAX_PIECES_A_FETCH,
  OFFER_EVENT,
  PIECE_EVENT,
  type Offer,
} from "../../../scripts/core/imports/exchange";
import { NAMESPACE } from "../../../scripts/core/base/ids";

/** An imported pack's whole script. What came from the user's file is only ever in it as JSON strings. */
export function packScript(offer: Offer, pieces: readonly string[]): string {
  return `// Written by maze-escape import. It hands this pack's game to the Maze Escape add-on when asked.
import { system } from "@minecraft/server";

system.afterEvents.scriptEventReceive.subscribe(
  ({ id, message }) => {
    if (id === "${ASK_EVENT}") system.sendScriptEvent("${OFFER_EVENT}", OFFER);
    if (id !== "${FETCH_EVENT}" || !message.startsWith(ADDRESS)) return;
    const [first, count] = message.slice(ADDRESS.length).split(" ").map(Number);
    const wanted = PIECES.slice(first, first + count).slice(0, ${MAX_PIECES_A_FETCH});
    for (const piece of wanted) system.sendScriptEvent("${PIECE_EVENT}", piece);
  },
  { namespaces: ["${NAMESPACE}"] },
);

const ADDRESS = ${asciiJson(`${offer.version} ${offer.id} ${offer.checksum} `)};
const OFFER = ${asciiJson(asciiJson(offer))};
const PIECES = [
${pieces.map((piece) => `  ${asciiJson(piece)},\n`).join("")}];
`;
}
