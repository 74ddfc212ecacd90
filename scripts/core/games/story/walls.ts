import { OPPOSITE_SIDE, SIDE_STEP, SIDES, type Side } from "../../base/coordinates";

/** A cell's character is the hexadecimal sum of its {@link WALL_BIT}s, or {@link SOLID}. */
export interface WallGrid {
  readonly rows: number;
  readonly cols: number;
  readonly walls: string;
}

const WALL_BIT: Readonly<Record<Side, number>> = { north: 1, east: 2, south: 4, west: 8 };
/** A wall tile: a cell that is filled in and can't be entered. */
export const SOLID = "#";

export function wallCode(hasWall: (side: Side) => boolean): string {
  return SIDES.reduce((bits, side) => (hasWall(side) ? bits | WALL_BIT[side] : bits), 0).toString(16);
}

export function rowOf({ cols }: WallGrid, cell: number): number {
  return Math.floor(cell / cols);
}

export function columnOf({ cols }: WallGrid, cell: number): number {
  return cell % cols;
}

export function describeCell(grid: WallGrid, cell: number): string {
  return `row ${rowOf(grid, cell)}, column ${columnOf(grid, cell)}`;
}

/** Undefined beyond the grid's edge. */
export function cellAt({ rows, cols }: WallGrid, row: number, column: number): number | undefined {
  return row >= 0 && row < rows && column >= 0 && column < cols ? row * cols + column : undefined;
}

export function neighbour(grid: WallGrid, cell: number, side: Side): number | undefined {
  const { x, z } = SIDE_STEP[side];
  return cellAt(grid, rowOf(grid, cell) + z, columnOf(grid, cell) + x);
}

/** Whether this cell itself has the wall, whatever its neighbour says. */
export function hasWall({ walls }: WallGrid, cell: number, side: Side): boolean {
  const code = walls[cell] as string;
  return code === SOLID || (parseInt(code, 16) & WALL_BIT[side]) !== 0;
}

/** The cell that a step leads to. Only the walls of the cell being left count, so a wall may be one-way. */
export function stepFrom(grid: WallGrid, cell: number, side: Side): number | undefined {
  if (hasWall(grid, cell, side)) return undefined;
  const next = neighbour(grid, cell, side);
  return next === undefined || grid.walls[next] === SOLID ? undefined : next;
}

export type Edge = "open" | "wall" | "one-way";

export function edgeOf(grid: WallGrid, cell: number, side: Side): Edge {
  const next = neighbour(grid, cell, side);
  if (next === undefined) return "wall";
  const out = stepFrom(grid, cell, side) !== undefined;
  const back = stepFrom(grid, next, OPPOSITE_SIDE[side]) !== undefined;
  return out !== back ? "one-way" : out ? "open" : "wall";
}
