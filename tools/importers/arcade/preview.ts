import { clamp } from "../../../scripts/core/base/coordinates";
import { allSquares, type Square } from "../../../scripts/core/games/arcade/board";
import {
  bestRoute,
  lanesOf,
  levelSize,
  startOf,
  tileAt,
  type Layout,
  type Level,
  type Tile,
} from "../../../scripts/core/games/crossing/layout";
import { rgb, shaded } from "../../render/colour";
import { drawLabel } from "../../render/lettering";
import { Picture } from "../../render/picture";
import { INK, PAPER, ROUTE } from "../preview-colours";

const GROUNDS: Readonly<Record<Tile, number>> = {
  grass: 0x6fb24a,
  stone: 0xb4b6ba,
  rock: 0xb4b6ba,
  water: 0x4a9be0,
  key: 0xb03030,
  star: 0x7436b0,
};

type Sprite = readonly [colour: number, rows: string];

const SPRITES: Readonly<Partial<Record<Tile, Sprite>>> = {
  rock: [0x4b4d57, "..###.. .#####. ####### ####### .######"],
  key: [0xffc928, "###.... #.##### ###.#.#"],
  star: [0xfff06a, "...#... ..###.. ####### .#####. .##.##. .#...#."],
};
const BUG: Sprite = [0xd8262c, "#.#.#.. .####.# ######. .####.# #.#.#.."];
const PLAYER: Sprite = [0xffffff, "..###.. ..###.. ####### ..###.. ..#.#.."];
const SPRITE_GRID = 9;

const MARGIN = 16;
const CAPTION = { width: 150, height: 34 };
const PANELS_PER_ROW = 4;
/** A level is drawn about this many pixels high, within the limits of a tile's size. */
const TARGET_SIZE = 400;

function drawPanel(picture: Picture, level: Level, left: number, top: number, pitch: number, withRoute: boolean): void {
  const dot = pitch / SPRITE_GRID;
  // The first column is for the bugs that mark the lanes.
  const corner = ({ row, col }: Square): [number, number] => [left + (col + 1) * pitch, top + row * pitch];
  const stamp = (square: Square, [colour, art]: Sprite): void => {
    const [x, y] = corner(square);
    const rows = art.split(" ");
    const above = (SPRITE_GRID - rows.length) >> 1;
    rows.forEach((marks, row) => {
      for (const { index } of marks.matchAll(/#/g)) {
        picture.fill(x + (index + 1) * dot, y + (row + above) * dot, dot, dot, rgb(colour));
      }
    });
  };
  const squares = allSquares(levelSize(level)).map((square) => ({ square, tile: tileAt(level, square) as Tile }));
  for (const { square, tile } of squares) {
    picture.fill(...corner(square), pitch, pitch, shaded(rgb(GROUNDS[tile]), (square.row + square.col) % 2 ? 0.93 : 1));
  }
  const route = withRoute ? bestRoute(level).map(corner) : [];
  route.slice(1).forEach(([x, y], index) => {
    const [fromX, fromY] = route[index] as [number, number];
    const [width, height] = [Math.abs(x - fromX) + dot, Math.abs(y - fromY) + dot];
    picture.fill(Math.min(x, fromX) + 4 * dot, Math.min(y, fromY) + 4 * dot, width, height, ROUTE);
  });
  for (const { square, tile } of squares) if (SPRITES[tile]) stamp(square, SPRITES[tile]);
  for (const row of level.bugs > 0 ? lanesOf(level) : []) stamp({ row, col: -1 }, BUG);
  stamp(startOf(level), PLAYER);
}

/** Every level from above, with its lanes and, if asked, the shortest way to its best goal. */
export function layoutPreview({ levels }: Layout, withRoute: boolean): Uint8Array {
  const rows = Math.max(...levels.map((level) => levelSize(level).rows));
  const cols = Math.max(...levels.map((level) => levelSize(level).cols)) + 1;
  const pitch = SPRITE_GRID * clamp(Math.floor(TARGET_SIZE / SPRITE_GRID / Math.max(rows, cols)), 1, 5);
  const panel = {
    width: Math.max(cols * pitch, pitch + CAPTION.width) + MARGIN,
    height: rows * pitch + CAPTION.height + MARGIN,
  };
  const across = Math.min(levels.length, PANELS_PER_ROW);
  const picture = new Picture(across * panel.width + MARGIN, Math.ceil(levels.length / across) * panel.height + MARGIN);
  picture.fill(0, 0, picture.width, picture.height, PAPER);
  levels.forEach((level, index) => {
    const [left, top] = [MARGIN + (index % across) * panel.width, MARGIN + Math.floor(index / across) * panel.height];
    drawLabel(picture, `level ${index + 1}  ${level.bugs} bugs`, left + pitch, top, INK);
    drawLabel(picture, `to ${level.scoreToFinish} points`, left + pitch, top + 15, INK);
    drawPanel(picture, level, left, top + CAPTION.height, pitch, withRoute);
  });
  return picture.toPng();
}
