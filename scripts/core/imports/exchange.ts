import * as v from "valibot";
import { ownId } from "../base/ids";
import { hashText } from "../base/random";
import { NestingGuard } from "./nesting-guard";

// How the add-on talks to imported packs, by script event. Packs stay installed for years, so this only ever grows:
//   add-on: ask    "VERSION"                          pack: offer  JSON, see Offer
//   add-on: fetch  "VERSION ID CHECKSUM FIRST COUNT"  pack: piece  "VERSION ID INDEX CHECKSUM <TEXT>", COUNT times
// A pack only answers, so it keeps no state, and the add-on sets the pace and asks again for what went missing.

export const EXCHANGE_VERSION = 1;
export const ASK_EVENT = ownId("pack_ask");
export const OFFER_EVENT = ownId("pack_offer");
export const FETCH_EVENT = ownId("pack_fetch");
export const PIECE_EVENT = ownId("pack_piece");

export const PACK_KINDS = ["maze", "arcade"] as const;
export type PackKind = (typeof PACK_KINDS)[number];

export const PACK_ID = /^[a-z0-9][a-z0-9_-]{0,47}$/;
export const MAX_OFFER_NAME = 80;
/** A script event carries 2,048 characters, header included. */
const PIECE_LENGTH = 1900;
export const MAX_PIECES = 4500;
export const MAX_PIECES_A_FETCH = 4;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Offer = v.object({
  version: v.literal(EXCHANGE_VERSION),
  kind: v.picklist(PACK_KINDS),
  id: v.pipe(v.string(), v.regex(PACK_ID)),
  name: v.pipe(v.string(), v.maxLength(MAX_OFFER_NAME)),
  /** For menus: a maze's `rows`, `cols` and `steps`, an arcade layout's `levels`. */
  facts: v.record(v.string(), v.number()),
  pieces: v.pipe(Count, v.minValue(1), v.maxValue(MAX_PIECES)),
  /** Of the whole content; it changes whenever the content does. */
  checksum: Count,
});

export type Offer = v.InferOutput<typeof Offer>;

export interface Piece {
  readonly id: string;
  readonly index: number;
  readonly checksum: number;
  readonly text: string;
}

/** JSON in ASCII alone, so that its length is the same in characters and bytes, and it holds no `§`. */
export function asciiJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}

export function chainChecksum(before: number, text: string): number {
  return hashText(text, before | 0);
}

/** Everything that a pack will ever say. */
export function packMessages(
  about: Pick<Offer, "kind" | "id" | "name" | "facts">,
  content: unknown,
): { offer: Offer; pieces: string[] } {
  const json = asciiJson(content);
  const pieces: string[] = [];
  let checksum = 0;
  for (let index = 0; index * PIECE_LENGTH < json.length; index++) {
    const text = json.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH);
    checksum = chainChecksum(checksum, text);
    pieces.push(`${EXCHANGE_VERSION} ${about.id} ${index} ${checksum} <${text}>`);
  }
  const name = about.name.slice(0, MAX_OFFER_NAME);
  return { offer: { version: EXCHANGE_VERSION, ...about, name, pieces: pieces.length, checksum }, pieces };
}

export function fetchMessage({ id, checksum }: Offer, first: number, count: number): string {
  return `${EXCHANGE_VERSION} ${id} ${checksum} ${first} ${count}`;
}

/** Throws with the cause when the message is no offer that this version can use. */
export function readOffer(message: string): Offer {
  new NestingGuard().scan(message);
  const data: unknown = JSON.parse(message);
  const { version, id } = v.parse(v.object({ version: v.number(), id: v.string() }), data);
  if (version > EXCHANGE_VERSION) throw new Error(`The pack "${id}" needs a newer Maze Escape.`);
  return v.parse(Offer, data);
}

/** A piece's checksum covers it and all the pieces before it. */
export function readPiece(message: string): Piece | undefined {
  const [, version, id = "", index, checksum, text = ""] = /^(\d+) (\S+) (\d+) (\d+) <(.*)>$/.exec(message) ?? [];
  return Number(version) === EXCHANGE_VERSION
    ? { id, index: Number(index), checksum: Number(checksum), text }
    : undefined;
}
