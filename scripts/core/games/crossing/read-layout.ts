import { allSquares, squareIndex } from "../arcade/board";
import { isGoal, lanesOf, levelSize, reachableTiles, startOf, tileAt, type Layout, type Level } from "./layout";
import {
  isRecord,
  LayoutSource,
  looseKey,
  quoted,
  type Found,
  type JsonPath,
  type LayoutProblem,
} from "./layout-source";
import { MAX_BOARD_SIDE, readRowImages, readRows, type Row } from "./read-rows";

const MAX_LEVELS = 30;
const MAX_BUGS = 50;
const MAX_SCORE = 1_000_000;
const MAX_NAME_LENGTH = 60;
const DEFAULT_WIDTH = 5;
const BASE_BUGS = 5;
const POINTS_PER_LEVEL = 300;

const LEVEL_KEYS = ["rows", "rowImages", "width", "numCols", "numRows", "bugs", "scoreToFinish"] as const;
type LevelFields = Partial<Record<(typeof LEVEL_KEYS)[number], Found>>;

export interface LayoutReading {
  /** Present exactly when there are no errors. */
  readonly layout?: Layout;
  readonly errors: readonly LayoutProblem[];
  readonly warnings: readonly LayoutProblem[];
}

/** Whether parsed JSON is meant as an arcade layout, however faulty. */
export function looksLikeLayout(json: unknown): boolean {
  return isRecord(json) && Object.keys(json).some((key) => ["levels", "rowimages"].includes(looseKey(key)));
}

/** Checks parsed JSON of any shape. Both the tool and the game read layouts through this. */
export function readLayout(json: unknown, fallbackName: string): LayoutReading {
  const source = new LayoutSource();
  const top = source.fields({ value: json, path: [] }, ["name", "levels", ...LEVEL_KEYS]);
  const name = readName(source, top.name) ?? fallbackName;
  const width = source.wholeNumber(top.width ?? top.numCols, 1, MAX_BOARD_SIDE);
  const levels: Level[] = [];
  if (source.errors.length === 0) {
    for (const [index, { fields, path }] of listLevels(source, top).entries()) {
      const level = readLevel(source, fields, { path, number: index + 1, width, before: levels.at(-1) });
      if (level) levels.push(level);
    }
  }
  const { errors, warnings } = source;
  return errors.length === 0 ? { layout: { name, levels }, errors, warnings } : { errors, warnings };
}

function readName(source: LayoutSource, found: Found | undefined): string | undefined {
  if (!found) return undefined;
  if (typeof found.value === "object") {
    return source.refuse(found.path, `the name is ${quoted(found.value)}`, "Write it as a string.");
  }
  return [...String(found.value).replace(/\s+/g, " ").trim()].slice(0, MAX_NAME_LENGTH).join("") || undefined;
}

function listLevels(
  source: LayoutSource,
  top: LevelFields & { levels?: Found },
): { fields: LevelFields; path: JsonPath }[] {
  if (!top.levels) {
    if (top.rowImages) return [{ fields: top, path: top.rowImages.path }];
    source.refuse([], "the layout has no levels", 'Add "levels": [["wwkww", "sssss", "ggggg"]].');
    return [];
  }
  for (const key of ["rows", "rowImages", "numRows", "bugs", "scoreToFinish"] as const) {
    const stray = top[key];
    if (stray) source.warn(stray.path, `"${key}" beside "levels" is ignored`, "Move it into a level.");
  }
  return (source.list(top.levels, "levels", MAX_LEVELS) ?? []).map((level) => ({
    fields: isRecord(level.value) ? source.fields(level, LEVEL_KEYS) : { rows: level },
    path: level.path,
  }));
}

interface LevelPlace {
  readonly path: JsonPath;
  readonly number: number;
  /** The width that the top of the file gives. */
  readonly width: number | undefined;
  readonly before: Level | undefined;
}

function readLevel(source: LayoutSource, fields: LevelFields, place: LevelPlace): Level | undefined {
  const { path, number } = place;
  const width = source.wholeNumber(fields.width ?? fields.numCols, 1, MAX_BOARD_SIDE) ?? place.width;
  let rows: Row[] | undefined;
  if (fields.rows && fields.rowImages)
    source.refuse(path, `level ${number} has both "rows" and "rowImages"`, "Keep one.");
  else if (fields.rows) rows = readRows(source, fields.rows, width);
  else if (fields.rowImages) rows = readRowImages(source, fields.rowImages, width ?? DEFAULT_WIDTH);
  else source.refuse(path, `level ${number} has no "rows"`, 'Add "rows": ["wwkww", "sssss", "ggggg"].');
  if (!rows) return undefined;

  const numRows = source.wholeNumber(fields.numRows, 1, MAX_BOARD_SIDE) ?? rows.length;
  if (fields.numRows && numRows !== rows.length) {
    source.refuse(
      fields.numRows.path,
      `"numRows" is ${numRows}, but there are ${rows.length} rows`,
      "Make them agree.",
    );
  }
  const scoreBefore = place.before?.scoreToFinish ?? 0;
  const usualScore = number * POINTS_PER_LEVEL;
  const level: Level = {
    rows: rows.map(({ letters }) => letters),
    bugs: source.wholeNumber(fields.bugs, 0, MAX_BUGS) ?? BASE_BUGS + number,
    scoreToFinish:
      source.wholeNumber(fields.scoreToFinish, 1, MAX_SCORE) ??
      (usualScore > scoreBefore ? usualScore : Math.min(scoreBefore + POINTS_PER_LEVEL, MAX_SCORE)),
  };
  if (level.scoreToFinish <= scoreBefore) {
    const cause = `level ${number} ends at ${level.scoreToFinish} points, which a player has on reaching it`;
    source.warn(fields.scoreToFinish?.path ?? path, cause, `Scores are totals: give it more than ${scoreBefore}.`);
  }
  checkCrossing(source, level, rows, place);
  return level;
}

function checkCrossing(source: LayoutSource, level: Level, rows: readonly Row[], { path, number }: LevelPlace): void {
  const size = levelSize(level);
  const start = startOf(level);
  const startTile = tileAt(level, start);
  const rowPath = (row: number): JsonPath => rows[row]?.path ?? path;
  const uncrossable = `level ${number} can't be crossed`;
  if (startTile !== "grass" && startTile !== "stone") {
    const cause = `${uncrossable}: the start, in row ${start.row + 1}, column ${start.col + 1}, is ${startTile}`;
    return source.refuse(rowPath(start.row), cause, "Put grass at the bottom middle. The top row comes first.");
  }
  const goals = allSquares(size).filter((square) => isGoal(tileAt(level, square)));
  if (goals.length === 0) {
    return source.refuse(path, `${uncrossable}: it has no water, key or star`, "Put w, k or S in the top row.");
  }
  const reachable = reachableTiles(level);
  const reached = new Set(reachable.map((square) => squareIndex(size, square)));
  if (!goals.some((goal) => reached.has(squareIndex(size, goal)))) {
    const farthest = reachable.reduce((row, square) => Math.min(row, square.row), start.row);
    const cause = `${uncrossable}: rocks stop the player at row ${farthest + 1}`;
    return source.refuse(rowPath(Math.max(0, farthest - 1)), cause, "Turn a rock (r) in the way into stone (s).");
  }
  const missed = goals.find((goal) => tileAt(level, goal) !== "water" && !reached.has(squareIndex(size, goal)));
  if (missed) {
    const cause = `the ${tileAt(level, missed)} in row ${missed.row + 1}, column ${missed.col + 1} can't be reached`;
    source.warn(rowPath(missed.row), cause, "Put stone or grass next to it.");
  }
  if (level.bugs > 0 && lanesOf(level).length === 0) {
    source.warn(path, `level ${number} has no lane, so it has no bugs`, "Make a row of only stone and rock.");
  }
}
