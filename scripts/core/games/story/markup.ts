import { CONTROL_CHARACTERS } from "../../texts/message";

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }));
/** Emoji and their modifiers, which the game's font lacks, and the private-use range, where it keeps button glyphs. */
const UNPRINTABLE = /[\ud800-\udfff]|[\ue000-\uf8ff\u2600-\u27bf]|\ufe0f|\u200d/g;

function decodeEntity(entity: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES.get(name.toLowerCase()) ?? entity;
  const code = Number(name.slice(1).replace(/^x/i, "0x"));
  return code <= 0xffff ? String.fromCharCode(code) : "";
}

/** A file's text as the game can show it: `<br>` is a line break; other markup, emoji and `§` codes are dropped. */
export function withoutMarkup(written: string): string {
  return written
    .replace(/<br\b[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,4});/gi, decodeEntity)
    .replace(UNPRINTABLE, "")
    .replace(/§[0-9a-v]?/gi, "")
    .replace(/\t/g, " ")
    .replace(CONTROL_CHARACTERS, "")
    .trim();
}
