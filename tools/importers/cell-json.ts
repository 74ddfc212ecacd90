import { SIDES, type Side } from "../../scripts/core/base/coordinates";
import { describeCell, edgeOf, wallCode, type WallGrid } from "../../scripts/core/games/story/walls";
import type { FloorPlan } from "./floor-plan";
import type { Source } from "./importable";
import { chooseGrid, findGrids, readEnds, readName, readRows } from "./json-grid";
import { asFlag, isObject, JsonValue, looseKey } from "./json-value";

const SIDE_WORDS: Readonly<Record<Side, readonly string[]>> = {
  north: ["top", "up", "north", "n"],
  east: ["right", "east", "e"],
  south: ["bottom", "down", "south", "s"],
  west: ["left", "west", "w"],
};

const SIDE_OF_KEY = new Map(
  SIDES.flatMap((side) =>
    SIDE_WORDS[side].flatMap((word) =>
      [word, `${word}wall`, `wall${word}`, `has${word}wall`].map((key) => [key, side] as const),
    ),
  ),
);

interface Cell {
  readonly walls: string;
  readonly isStart: boolean;
  readonly isGoal: boolean;
}

function isCell(entry: unknown): boolean {
  return (
    isObject(entry) &&
    Object.keys(entry)
      .map(looseKey)
      .some((key) => key === "walls" || SIDE_OF_KEY.has(key))
  );
}

export function isCellJson(json: unknown): boolean {
  return findGrids(json, isCell).length > 0;
}

/** A cell's sides are its own members, or those of its `walls`, which may also be a list from the top, clockwise. */
function readCell(entry: JsonValue, open: number): Cell {
  const sides = new Map<Side, JsonValue>();
  let [isStart, isGoal] = [false, false];
  const members = entry.entries();
  for (const [written, value] of members) {
    const key = looseKey(written);
    // "walls" is no "wall s".
    const side = key === "walls" ? undefined : SIDE_OF_KEY.get(key);
    if (side) sides.set(side, value);
    else if (/^(is)?(start|entrance)$/.test(key)) isStart ||= asFlag(value.raw) === true;
    else if (/^(is)?(goal|end|exit|finish)$/.test(key)) isGoal ||= asFlag(value.raw) === true;
    else if (key === "walls" && !Array.isArray(value.raw)) value.entries().forEach((inner) => members.push(inner));
    else if (key === "walls") SIDES.forEach((each, index) => sides.set(each, value.child(index)));
  }
  const walls = wallCode((side) => {
    const value = sides.get(side);
    if (!value)
      throw entry.fatal(`the cell has no ${SIDE_WORDS[side].slice(0, -1).join(" or ")} side`, "Give all four sides");
    const flag = asFlag(value.raw);
    if (flag === undefined) throw value.mustBe("true for a wall, or false");
    return Number(flag) !== open;
  });
  return { walls, isStart, isGoal };
}

function gridOf(rows: number, cols: number, cells: readonly Cell[]): WallGrid {
  return { rows, cols, walls: cells.map(({ walls }) => walls).join("") };
}

function disagreements(grid: WallGrid): number[] {
  const cells = Array.from(grid.walls, (_, cell) => cell);
  return cells.filter((cell) => edgeOf(grid, cell, "east") === "one-way" || edgeOf(grid, cell, "south") === "one-way");
}

/** Rows of objects that each name their four walls. */
export function readCellJson(json: unknown, source: Source): FloorPlan {
  const open = source.options.open ?? 0;
  const { grid: list, holders } = chooseGrid(new JsonValue(json, source.findings), findGrids(json, isCell));
  const { rows, cols, entries } = readRows(list);
  let cells = entries.map((entry) => readCell(entry, open));
  let grid = gridOf(rows, cols, cells);
  const oneWay = disagreements(grid);
  if (oneWay[0] !== undefined) {
    const turned = cells.map((_, cell) => cells[(cell % rows) * cols + Math.floor(cell / rows)] as Cell);
    if (disagreements(gridOf(cols, rows, turned)).length === 0) {
      list.warn(
        "the walls only fit together if each inner list is a column, so it is read that way",
        "Check the preview",
      );
      [cells, grid] = [turned, gridOf(cols, rows, turned)];
    } else {
      const cause = `${oneWay.length} cells, the first at ${describeCell(grid, oneWay[0])}, disagree with a neighbour about a wall, which makes it one-way`;
      list.warn(cause, "Give the wall to both cells or to neither");
    }
  }
  const named = readEnds(holders, grid, source);
  const marked = (key: "isStart" | "isGoal"): number[] => cells.flatMap((cell, index) => (cell[key] ? [index] : []));
  return {
    ...grid,
    name: readName(holders),
    starts: [...marked("isStart"), ...named.starts],
    goals: [...marked("isGoal"), ...named.goals],
    hint: open ? undefined : "If true is a way through in this file, give --open 1",
  };
}
