import { TILES } from "./layout";
import { quoted, type Found, type JsonPath, type LayoutSource } from "./layout-source";

export const MAX_BOARD_SIDE = 64;

export interface Row {
  readonly letters: string;
  readonly path: JsonPath;
}

const LEGEND = Object.entries(TILES)
  .map(([letter, tile]) => `${letter} ${tile}`)
  .join(", ");

function isLetter({ value }: Found): boolean {
  return typeof value === "string" && value.trim().length <= 1;
}

/** Reads rows written as strings, as lists of letters, or as one flat list of letters that `width` cuts up. */
export function readRows(source: LayoutSource, found: Found, width: number | undefined): Row[] | undefined {
  const items = source.list(found, "rows", MAX_BOARD_SIDE * MAX_BOARD_SIDE);
  if (!items) return undefined;
  if (items.every(isLetter)) return readFlatList(source, found.path, items, width);
  if (!source.list(found, "rows", MAX_BOARD_SIDE)) return undefined;
  const rows = items.map((item, row) => readRow(source, item, row));
  if (!rows.every((row) => row !== undefined)) return undefined;
  const expected = width ?? commonestLength(rows);
  const ragged = rows.filter(({ letters }) => letters.length !== expected);
  for (const row of ragged) {
    const others = width === undefined ? "the other rows have" : "the width is";
    const cause = `row ${rows.indexOf(row) + 1} has ${row.letters.length} tiles, but ${others} ${expected}`;
    source.refuse(row.path, cause, "Give every row of a level the same length.");
  }
  return ragged.length === 0 ? rows : undefined;
}

/** Reads the course format, in which a picture's name, such as `images/water-block.png`, stands for a whole row. */
export function readRowImages(source: LayoutSource, found: Found, width: number): Row[] | undefined {
  const rows = source.list(found, "row images", MAX_BOARD_SIDE)?.map(({ value, path }) => {
    const fileName = typeof value === "string" ? (value.split(/[\\/]/).pop() ?? "").toLowerCase() : "";
    const [match, ambiguous] = Object.entries(TILES).filter(([, tile]) => fileName.split(/[^a-z]/).includes(tile));
    if (match && !ambiguous) return { letters: match[0].repeat(width), path };
    const fix = `Name the picture after one of ${Object.values(TILES).join(", ")}, as in "images/water-block.png".`;
    return source.refuse(path, `${quoted(value)} does not name one tile`, fix);
  });
  return rows?.every((row) => row !== undefined) ? rows : undefined;
}

function readRow(source: LayoutSource, { value, path }: Found, row: number): Row | undefined {
  const written: unknown = typeof value === "string" ? value.replace(/\s/g, "") : value;
  if (typeof written !== "string" && !Array.isArray(written)) {
    return source.refuse(path, `row ${row + 1} is ${quoted(value)}`, 'Write it as letters, such as "ssrss".');
  }
  if (written.length > MAX_BOARD_SIDE) {
    return source.refuse(path, `row ${row + 1} has ${written.length} tiles`, `The limit is ${MAX_BOARD_SIDE}.`);
  }
  const tiles = [...written].map((tile: unknown, col) => ({
    value: tile,
    path: typeof written === "string" ? path : [...path, col],
  }));
  const letters = readLetters(source, tiles, row);
  return letters === undefined ? undefined : { letters, path };
}

function readLetters(source: LayoutSource, tiles: readonly Found[], row: number): string | undefined {
  let letters = "";
  for (const [col, { value, path }] of tiles.entries()) {
    const letter = typeof value === "string" ? value.trim() : "";
    if (!Object.hasOwn(TILES, letter)) {
      // Capitals are never folded: in a file of capitals, every stone would silently become a star.
      const caseHint = Object.hasOwn(TILES, letter.toLowerCase()) ? " Letter case matters." : "";
      const cause = `unknown letter ${quoted(value)} in row ${row + 1}, column ${col + 1}`;
      return source.refuse(path, cause, `Use ${LEGEND}.${caseHint}`);
    }
    letters += letter;
  }
  return letters;
}

function readFlatList(source: LayoutSource, path: JsonPath, tiles: Found[], width?: number): Row[] | undefined {
  if (width === undefined) {
    const fix = 'Add "width" at the top of the file, or write each row as one string.';
    return source.refuse(path, "the level is a flat list of letters, and no width is given", fix);
  }
  const count = Math.ceil(tiles.length / width);
  if (count > MAX_BOARD_SIDE) return source.refuse(path, `there are ${count} rows`, `The limit is ${MAX_BOARD_SIDE}.`);
  if (tiles.length % width !== 0) {
    const cause = `row ${count} has ${tiles.length % width} tiles, but the width is ${width}`;
    return source.refuse(path, cause, `Make the number of letters, now ${tiles.length}, a multiple of ${width}.`);
  }
  const rows = Array.from({ length: count }, (_, row) => {
    const letters = readLetters(source, tiles.slice(row * width, (row + 1) * width), row);
    return letters === undefined ? undefined : { letters, path: [...path, row * width] };
  });
  return rows.every((row) => row !== undefined) ? rows : undefined;
}

function commonestLength(rows: readonly Row[]): number {
  const lengths = rows.map(({ letters }) => letters.length);
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  return lengths.reduce((best, length) => (count(length) > count(best) ? length : best));
}
