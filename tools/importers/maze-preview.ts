import { clamp, SIDES, type Side } from "../../scripts/core/base/coordinates";
import type { Board } from "../../scripts/core/games/story/board";
import type { EventType, StoryEvent } from "../../scripts/core/games/story/model";
import { begin, step } from "../../scripts/core/games/story/rules";
import { settle } from "../../scripts/core/games/story/solver/playthrough";
import type { Outcome } from "../../scripts/core/games/story/state";
import { columnOf, edgeOf, hasWall, rowOf, SOLID, stepFrom } from "../../scripts/core/games/story/walls";
import { rgb, type Rgb } from "../render/colour";
import { drawLabel, labelWidth } from "../render/lettering";
import { Picture } from "../render/picture";
import { INK, PAPER, ROUTE } from "./preview-colours";

const ONE_WAY = rgb(0x3fa7e0);
const JUMP = rgb(0x9b5de5);
const WHITE = rgb(0xffffff);

const BADGES: Readonly<Record<EventType | "harm", readonly [letter: string, colour: number, legend: string]>> = {
  start: ["S", 0x2e9e4f, "start"],
  win: ["W", 0xd49a00, "win"],
  over: ["X", 0x111111, "over"],
  fight: ["F", 0xc62828, "fight"],
  learn: ["A", 0x5c6bc0, "learn"],
  light: ["L", 0xb0a020, "light"],
  message: ["I", 0x78909c, "message"],
  metrix: ["H", 0xe0609a, "earn hp"],
  harm: ["H", 0x7b1f1f, "lose hp"],
  move: ["T", 0x9b5de5, "move"],
  mutate: ["U", 0x00897b, "mutate"],
  object: ["O", 0x1e88e5, "object"],
  protected: ["D", 0x6d4c41, "protected"],
  question: ["Q", 0x00a5b8, "question"],
  reveal: ["R", 0x7c9a2a, "reveal"],
};

const MARGIN = 16;
const LEGEND = { width: 104, height: 22, badge: 16 };
/** The maze is drawn about this many pixels wide, within the limits of a cell's size. */
const TARGET_SIZE = 720;

const badgeOf = (event: StoryEvent): keyof typeof BADGES =>
  event.type === "metrix" && event.change < 0 ? "harm" : event.type;

function drawBadge(picture: Picture, kind: keyof typeof BADGES, x: number, y: number, size: number): void {
  const [letter, colour] = BADGES[kind];
  picture.fill(x - (size >> 1), y - (size >> 1), size, size, rgb(colour));
  if (size >= 12) drawLabel(picture, letter, x - labelWidth(letter) / 2, y - 5, WHITE);
}

/** The maze from above with its events, a legend, and the route; a dotted line is a move. */
export function mazePreview(board: Board, route: readonly Side[]): Uint8Array {
  const { maze } = board;
  const pitch = clamp(Math.floor(TARGET_SIZE / Math.max(maze.rows, maze.cols)), 6, 56);
  const wall = Math.max(2, Math.round(pitch / 9));
  const kinds = [...new Set([...board.placed.values()].map((index) => badgeOf(board.event(index))))];
  const width = Math.max(2 * LEGEND.width, maze.cols * pitch + wall) + 2 * MARGIN;
  const legendTop = maze.rows * pitch + wall + 2 * MARGIN;
  const legendColumns = Math.floor((width - 2 * MARGIN) / LEGEND.width);
  const picture = new Picture(width, legendTop + Math.ceil(kinds.length / legendColumns) * LEGEND.height + MARGIN / 2);
  const corner = (cell: number): [number, number] => [
    MARGIN + columnOf(maze, cell) * pitch,
    MARGIN + rowOf(maze, cell) * pitch,
  ];
  const middle = (cell: number): [number, number] =>
    corner(cell).map((at) => at + ((pitch + wall) >> 1)) as [number, number];
  const line = (from: number, to: number, colour: Rgb, gap: number): void => {
    const [[x0, y0], [x1, y1]] = [middle(from), middle(to)];
    const dots = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)) / gap);
    const along = (a: number, b: number, dot: number): number => Math.round(a + ((b - a) * dot) / dots) - (wall >> 1);
    for (let dot = 0; dots > 0 && dot <= dots; dot++)
      picture.fill(along(x0, x1, dot), along(y0, y1, dot), wall, wall, colour);
  };

  picture.fill(0, 0, picture.width, picture.height, PAPER);
  for (let cell = 0; cell < maze.walls.length; cell++) {
    const [x, y] = corner(cell);
    if (maze.walls[cell] === SOLID) picture.fill(x, y, pitch + wall, pitch + wall, INK);
    for (const side of SIDES) {
      const edge = edgeOf(maze, cell, side);
      const [left, top] = [side === "east" ? x + pitch : x, side === "south" ? y + pitch : y];
      const [across, down] = side === "north" || side === "south" ? [pitch + wall, wall] : [wall, pitch + wall];
      if (edge === "wall") picture.fill(left, top, across, down, INK);
      else if (edge === "one-way" && hasWall(maze, cell, side)) picture.fill(left, top, across, down, ONE_WAY);
    }
  }
  let { state } = settle(board, begin(board)).at(-1) as Outcome;
  for (const side of route) {
    const next = stepFrom(maze, state.cell, side) ?? state.cell;
    line(state.cell, next, ROUTE, wall);
    ({ state } = settle(board, step(board, state, side)).at(-1) as Outcome);
    line(next, state.cell, JUMP, 2 * wall);
  }
  for (const [cell, index] of board.placed) {
    drawBadge(picture, badgeOf(board.event(index)), ...middle(cell), clamp(Math.round(pitch * 0.6), 8, 24));
  }
  kinds.forEach((kind, index) => {
    const x = MARGIN + (index % legendColumns) * LEGEND.width;
    const y = legendTop + Math.floor(index / legendColumns) * LEGEND.height;
    drawBadge(picture, kind, x + LEGEND.badge / 2, y + LEGEND.badge / 2, LEGEND.badge);
    drawLabel(picture, BADGES[kind][2], x + LEGEND.badge + 6, y + 3, INK);
  });
  return picture.toPng();
}
