import { borderCells, tileGrid, type FloorPlan } from "./floor-plan";
import type { Source } from "./importable";
import { chooseGrid, findGrids, readEnds, readName, readRows } from "./json-grid";
import { asFlag, JsonValue } from "./json-value";

const START_MARK = /^\s*[SAP]\s*$/i;
const GOAL_MARK = /^\s*[EGB]\s*$/i;

const isMark = (entry: unknown, mark: RegExp): boolean => typeof entry === "string" && mark.test(entry);
const isTile = (entry: unknown): boolean =>
  typeof entry === "number" || asFlag(entry) !== undefined || isMark(entry, START_MARK) || isMark(entry, GOAL_MARK);

export function isMatrix(json: unknown): boolean {
  return findGrids(json, isTile).length > 0;
}

/** Rows of 0 and 1, in which 1 is a wall unless `--open 1`. */
export function readMatrix(json: unknown, source: Source): FloorPlan {
  const { options, findings } = source;
  const { grid, holders } = chooseGrid(new JsonValue(json, findings), findGrids(json, isTile));
  const { rows, cols, entries } = readRows(grid);
  const open = options.open ?? 0;
  const starts: number[] = [];
  const goals: number[] = [];
  const chosen = [options.start, options.goal].map((place) => place && place.row * cols + place.column);
  const isWall = entries.map((entry, cell) => {
    const flag = asFlag(entry.raw);
    if (flag !== undefined) return Number(flag) !== open;
    if (isMark(entry.raw, START_MARK)) starts.push(cell);
    else if (isMark(entry.raw, GOAL_MARK)) goals.push(cell);
    else if (!chosen.includes(cell))
      throw entry.mustBe("0 or 1. If it marks an end, give its place as --start R,C or --goal R,C");
    return false;
  });
  const tiles = tileGrid(rows, cols, isWall);
  const hint = `If ${1 - open} is a path in this file, give --open ${1 - open}`;
  const border = borderCells(tiles);
  const walled = border.filter((cell) => isWall[cell]).length;
  const blockedCorners = isWall[0] && isWall.at(-1) && walled < 0.75 * border.length;
  if (options.open === undefined && ((walled <= 2 && border.length >= 16) || blockedCorners)) {
    grid.warn(`1 is read as a wall, which leaves ${blockedCorners ? "both corners blocked" : "the border open"}`, hint);
  }
  const named = readEnds(holders, tiles, source);
  return {
    ...tiles,
    name: readName(holders),
    starts: [...starts, ...named.starts],
    goals: [...goals, ...named.goals],
    hint,
  };
}
