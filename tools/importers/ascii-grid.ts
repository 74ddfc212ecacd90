import { quote, type Findings } from "./findings";
import { checkSize, tileGrid, type FloorPlan } from "./floor-plan";
import type { Source } from "./importable";
import { isBlank, type TextLine } from "./text";

const WALL = /[#%█]/;
/** `o` is a Pac-Man capsule, and counts as floor. */
const NOT_A_TILE = /[^#%█ .SAPEGBo]/i;

/** A title, a size, a comment or a ruled line, as opposed to a row with a slip in it. */
function isProse({ text }: TextLine): boolean {
  if (!WALL.test(text)) return NOT_A_TILE.test(text.trim()) || /[a-z]{3}/i.test(text);
  return (text.match(/[\p{L}\d]{3,}/gu) ?? []).some((word) => NOT_A_TILE.test(word));
}

export function isAsciiGrid(lines: readonly TextLine[]): boolean {
  return lines.some((line) => WALL.test(line.text) && !isProse(line));
}

function isWallRow({ text }: TextLine): boolean {
  const row = text.trimEnd();
  const gaps = row.replace(/[#%█]/g, "").length;
  return gaps <= 2 && 2 * gaps < row.length;
}

const isWalledIn = ({ text }: TextLine): boolean => text[0] !== " " && /[#%█SEAB]$/i.test(text.trimEnd());

/** The rows of the maze: without the text around it, and without blank lines that are only spacing. */
function rowLines(lines: readonly TextLine[], findings: Findings): TextLine[] {
  const isRow = (line: TextLine): boolean => !isBlank(line) && !isProse(line);
  let first = lines.findIndex(isRow);
  let last = lines.findLastIndex(isRow);
  for (const line of [...lines.slice(0, first), ...lines.slice(last + 1)].filter((each) => !isBlank(each))) {
    findings.warn(`line ${line.number}`, `${quote(line.text.trim())} is no row of the maze, and is skipped`);
  }
  const drawn = lines.slice(first, last + 1).filter((line) => !isBlank(line));
  const width = drawn.reduce((widest, { text }) => Math.max(widest, text.trimEnd().length), 0);
  checkSize(drawn.length, width, findings);
  const isOpenRow = (line?: TextLine): boolean => line?.text.length === width && /^ +$/.test(line.text);
  if (!isWallRow(lines[first] as TextLine)) while (isOpenRow(lines[first - 1])) first--;
  if (!isWallRow(lines[last] as TextLine)) while (isOpenRow(lines[last + 1])) last++;

  const doubleSpaced =
    drawn.length > 2 && drawn.every((line, row) => line.number === (drawn[0]?.number ?? 0) + 2 * row);
  const walledIn =
    drawn.filter((line) => !isWalledIn(line)).length <= 2 &&
    [drawn[0], drawn.at(-1)].every((line) => line && isWallRow(line));
  return lines.slice(first, last + 1).filter((line) => {
    if (!isBlank(line) || isOpenRow(line)) return true;
    if (doubleSpaced) return false;
    const fix = `Remove it, or fill it with ${width} spaces if it is a row with no walls`;
    if (!walledIn)
      throw findings.fatal(`line ${line.number}`, "this blank line may or may not be a row of the maze", fix);
    findings.warn(`line ${line.number}`, "this blank line inside the maze is skipped", fix);
    return false;
  });
}

/** Spaces at the ends of lines are a column only where every line has them and no wall closes that side. */
function widthOf(rows: readonly TextLine[], findings: Findings): number {
  const drawn = rows.reduce((widest, { text }) => Math.max(widest, text.trimEnd().length), 0);
  const written = rows[0]?.text.length ?? 0;
  const closed = rows.filter(({ text }) => !WALL.test(text[drawn - 1] ?? "")).length <= 2;
  if (closed || written <= drawn || rows.some(({ text }) => text.length !== written)) return drawn;
  findings.warn("", "every line ends in spaces, which are read as open tiles", "Remove them if they are not");
  return written;
}

function readGoals(tiles: string, { findings, options }: Source): number[] {
  const cellsOf = (mark: RegExp): number[] => [...tiles.matchAll(mark)].map(({ index }) => index);
  const [letters, dots] = [cellsOf(/[EGB]/gi), cellsOf(/\./g)];
  const warn = (cause: string): void => {
    if (!options.goal) findings.warn("", cause, "Choose the goal with --goal R,C");
  };
  const isPacMan = dots.length > 0 && tiles.includes("%") && /P/i.test(tiles) && !/[EB]/i.test(tiles);
  if (letters.length > 0 && !isPacMan) return letters;
  if (letters.length > 0) warn("G is read as a Pac-Man ghost, not as a goal");
  if (dots.length > 1 && !tiles.includes(" ") && !isPacMan) return [];
  if (dots.length > 1) warn(`each of the ${dots.length} dots is read as a goal`);
  return dots;
}

/** One character a tile. Dots are the goal, unless a letter is or they are the only floor. */
export function readAsciiGrid(lines: readonly TextLine[], source: Source): FloorPlan {
  const { findings } = source;
  const rows = rowLines(lines, findings);
  const cols = widthOf(rows, findings);
  checkSize(rows.length, cols, findings);
  for (const { number, text } of rows) {
    const stray = NOT_A_TILE.exec(text.trimEnd());
    if (!stray) continue;
    const fix = "Use # or % for a wall, a space for a path, S for the start and E for the goal";
    const cause = stray[0] === "\t" ? "a tab has no fixed width" : `${quote(stray[0])} is not a tile`;
    throw findings.fatal(`line ${number}, column ${stray.index + 1}`, cause, fix);
  }
  const short = rows.filter(({ text }) => text.length < cols);
  if (short[0]) {
    const cause = `${short.length} of the rows, from this one, have fewer than ${cols} tiles; the missing ones are open`;
    findings.warn(`line ${short[0].number}`, cause, "Make all rows equally long");
  }
  if (rows.every(({ text }) => text.startsWith(" "))) {
    findings.warn(
      "",
      "every line starts with a space, which is read as an open tile",
      "Remove the indent if it is not",
    );
  }
  const tiles = rows.map(({ text }) => text.trimEnd().padEnd(cols)).join("");
  const isWall = Array.from(tiles, (tile) => WALL.test(tile));
  const starts = [...tiles.matchAll(/[SAP]/gi)].map(({ index }) => index);
  return { ...tileGrid(rows.length, cols, isWall), starts, goals: readGoals(tiles, source) };
}
