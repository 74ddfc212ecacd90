import { clamp } from "../../base/coordinates";
import type { StoryEvent } from "./model";
import type { Sight } from "./sight";
import { cellAt, edgeOf, SOLID, type WallGrid } from "./walls";

/** Cells a side; more would not fit across a form. */
export const MAP_CELLS = 9;
/** The game's font is proportional, so the map is one glyph in several colours. */
const DOT = "█";

const MAP_COLOURS = {
  unseen: "§0",
  wall: "§8",
  floor: "§f",
  oneWay: "§b",
  hero: "§a",
  goal: "§e",
  danger: "§c",
  barrier: "§6",
  other: "§d",
} as const;

export interface MapCorner {
  readonly row: number;
  readonly column: number;
}

/** The nearest corner from which a map stays within the maze. */
export function fitMap({ rows, cols }: WallGrid, row: number, column: number): MapCorner {
  const fit = (at: number, size: number): number => clamp(at, 0, Math.max(0, size - MAP_CELLS));
  return { row: fit(row, rows), column: fit(column, cols) };
}

function colourOf(event: StoryEvent | undefined): string {
  if (!event) return MAP_COLOURS.floor;
  if (event.type === "win") return MAP_COLOURS.goal;
  if (event.type === "protected" || event.type === "question") return MAP_COLOURS.barrier;
  const harms = event.type === "fight" || event.type === "over" || (event.type === "metrix" && event.change < 0);
  return harms ? MAP_COLOURS.danger : MAP_COLOURS.other;
}

/** Odd `x` and `y` are cells, and even ones the lines between them. */
function colourAt(sight: Sight, x: number, y: number): string {
  const { maze } = sight.board;
  const touching = [(y - 1) >> 1, y >> 1].flatMap((row) =>
    [(x - 1) >> 1, x >> 1].flatMap((column) => cellAt(maze, row, column) ?? []),
  );
  if (!touching.some((cell) => sight.isShown(cell))) return MAP_COLOURS.unseen;
  const cell = cellAt(maze, y >> 1, x >> 1);
  if (cell === undefined || maze.walls[cell] === SOLID || (x % 2 === 0 && y % 2 === 0)) return MAP_COLOURS.wall;
  if (x % 2 === 1 && y % 2 === 1)
    return cell === sight.state.cell ? MAP_COLOURS.hero : colourOf(sight.shownEvent(cell));
  const edge = edgeOf(maze, cell, x % 2 === 1 ? "north" : "west");
  return edge === "open" ? MAP_COLOURS.floor : edge === "wall" ? MAP_COLOURS.wall : MAP_COLOURS.oneWay;
}

/** What has been seen of a part of the maze, as coloured text with north up. */
export function textMap(sight: Sight, { row, column }: MapCorner): string {
  const { rows, cols } = sight.board.maze;
  const lines: string[] = [];
  for (let y = 2 * row; y <= 2 * Math.min(rows, row + MAP_CELLS); y++) {
    let [line, current] = ["", ""];
    for (let x = 2 * column; x <= 2 * Math.min(cols, column + MAP_CELLS); x++) {
      const colour = colourAt(sight, x, y);
      line += colour === current ? DOT : colour + DOT;
      current = colour;
    }
    lines.push(line);
  }
  return `${lines.join("\n")}§r`;
}
