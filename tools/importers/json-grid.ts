import { cellAt, type WallGrid } from "../../scripts/core/games/story/walls";
import { quote } from "./findings";
import { checkSize } from "./floor-plan";
import type { Source } from "./importable";
import { isObject, type JsonValue, looseKey } from "./json-value";

const USUAL_KEYS = ["maze", "grid", "cells", "rows", "matrix", "map", "board", "layout", "data"];
const SEARCH_DEPTH = 3;
const START_KEYS = ["start", "entrance", "entry", "startposition", "startpos", "startcell", "startpoint", "source"];
const GOAL_KEYS = ["goal", "end", "exit", "finish", "target", "destination"].flatMap((word) =>
  ["", "position", "pos", "cell", "point"].map((suffix) => word + suffix),
);

/** The paths to the lists of rows, bare or under keys, whose first row has an entry that passes the test. */
export function findGrids(json: unknown, isEntry: (entry: unknown) => boolean): string[][] {
  let level = [{ value: json, path: [] as string[] }];
  for (let depth = 0; depth <= SEARCH_DEPTH; depth++) {
    const grids = level.filter(
      ({ value }) => Array.isArray(value) && Array.isArray(value[0]) && value[0].some(isEntry),
    );
    if (grids.length > 0) return grids.map(({ path }) => path);
    level = level.flatMap(({ value, path }) =>
      Object.entries(isObject(value) ? value : {}).map(([key, inner]) => ({ value: inner, path: [...path, key] })),
    );
  }
  return [];
}

/** The grid, and the objects around it from the nearest out, in which its start and goal may be named. */
export function chooseGrid(root: JsonValue, paths: string[][]): { grid: JsonValue; holders: JsonValue[] } {
  const usual = paths.filter((path) => USUAL_KEYS.includes(looseKey(path.at(-1) ?? "")));
  const [path = [], rival] = usual.length > 0 ? usual : paths;
  if (rival) {
    const cause = `both ${quote(path.join("."))} and ${quote(rival.join("."))} could be the maze`;
    throw root.fatal(cause, 'Keep one maze a file, under the key "maze"');
  }
  const holders: JsonValue[] = [];
  let grid = root;
  for (const key of path) {
    holders.unshift(grid);
    grid = grid.child(key);
  }
  return { grid, holders };
}

/** Checks that a list of rows is a rectangle within the limits, and gives its entries row by row. */
export function readRows(grid: JsonValue): { rows: number; cols: number; entries: JsonValue[] } {
  if (!Array.isArray(grid.raw)) throw grid.mustBe("a list of rows");
  const [rows, first] = [grid.raw.length, grid.child(0)];
  if (rows > 0 && !Array.isArray(first.raw)) throw first.mustBe("a row: a list of cells");
  const cols = Array.isArray(first.raw) ? first.raw.length : 0;
  checkSize(rows, cols, grid.findings, grid.path);
  const entries = grid.list(rows).flatMap((row) => {
    if (!Array.isArray(row.raw)) throw row.mustBe("a row: a list of cells");
    if (row.raw.length !== cols) {
      throw row.fatal(`this row has ${row.raw.length} cells, but the first has ${cols}`, "Make all rows equally long");
    }
    return row.list(cols);
  });
  return { rows, cols, entries };
}

function readPlace(place: JsonValue, grid: WallGrid, option: string): number {
  const fix = `Write {"row": R, "col": C}, counting from 0, or give ${option} R,C`;
  const isPair = Array.isArray(place.raw) && place.raw.length === 2;
  const row = isPair ? place.child(0) : place.member("row", "r", "y");
  const column = isPair ? place.child(1) : place.member("col", "column", "c", "x");
  if (!row.given || !column.given) throw place.fatal(`${quote(place.raw)} is not a place in the maze`, fix);
  const [r, c] = [row, column].map((value) => value.whole(-1e6, 1e6)) as [number, number];
  const cell = cellAt(grid, r, c);
  if (cell === undefined) throw place.fatal(`row ${r}, column ${c} is outside the maze`, fix);
  if (isPair && r !== c)
    place.warn(`[${r}, ${c}] is read as row ${r}, column ${c}`, `If it is x and y, give ${option} ${c},${r}`);
  return cell;
}

/** The start and goal that are named beside a grid, unless an option replaces them. */
export function readEnds(
  holders: JsonValue[],
  grid: WallGrid,
  { options }: Source,
): { starts: number[]; goals: number[] } {
  const read = (keys: string[], option: string): number[] => {
    const place = holders.map((holder) => holder.member(...keys)).find(({ given }) => given);
    return place ? [readPlace(place, grid, option)] : [];
  };
  return {
    starts: options.start ? [] : read(START_KEYS, "--start"),
    goals: options.goal ? [] : read(GOAL_KEYS, "--goal"),
  };
}

export function readName(holders: JsonValue[]): string | undefined {
  const name = holders.map((holder) => holder.member("name", "title")).find(({ raw }) => typeof raw === "string");
  return name?.text().trim() || undefined;
}
