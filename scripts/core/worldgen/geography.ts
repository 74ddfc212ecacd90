import { box, type Box, type Column, type Position } from "../base/coordinates";
import { chunkPlan, type Plan } from "../voxel/plan";
import type { WorldSpec } from "./world-spec";

/** The lowest layer holds each chunk's marker block and nothing else. */
export const MARKER_Y = 0;
export const BEDROCK_Y = 1;
/** The top block of the maze's floor; players stand one above it. */
export const FLOOR_Y = 48;
export const WALL_HEIGHT = 47;
export const CEILING_Y = FLOOR_Y + WALL_HEIGHT + 1;
/** The highest block of the dimension. */
export const TOP_Y = 159;

const SECTOR_SIZE = 128;
export const GLADE_RADIUS = SECTOR_SIZE / 2;
const OUTER_WALL_THICKNESS = 16;
export const YARD_WIDTH = 64;
/** The Scorch counts as deep from this far outside the wall. */
export const DEEP_SCORCH_DISTANCE = 200;

/** The air inside the Box, which is sunk into the middle of the Glade; its lid is level with the ground. */
export const BOX_INSIDE: Box = box(-3, FLOOR_Y - 4, -3, 2, FLOOR_Y - 1, 2);
export const BOX_ARRIVAL: Position = { x: 0, y: BOX_INSIDE.min.y, z: 0 };

export type Zone = "glade" | "maze" | "outerWall" | "scorch";

/** How many whole blocks lie between a column and 0/0 on the larger axis: 0 for the middle four, 63 at the Glade's rim. */
export function centreDistance({ x, z }: Column): number {
  const blockX = Math.floor(x);
  const blockZ = Math.floor(z);
  return Math.max(blockX < 0 ? ~blockX : blockX, blockZ < 0 ? ~blockZ : blockZ);
}

/** The {@link centreDistance} of the outer wall's inner face. */
export function mazeRadius(spec: WorldSpec): number {
  return GLADE_RADIUS + spec.rings * SECTOR_SIZE;
}

/** The {@link centreDistance} at which the Scorch begins. */
export function scorchRadius(spec: WorldSpec): number {
  return mazeRadius(spec) + OUTER_WALL_THICKNESS;
}

/** 0 in the Glade, and above `spec.rings` from the outer wall on. */
export function ringAt(column: Column): number {
  return Math.floor((centreDistance(column) + GLADE_RADIUS) / SECTOR_SIZE);
}

/** Zones change only at chunk borders. */
export function zoneAt(spec: WorldSpec, column: Column): Zone {
  return zoneOfChunk(spec, Math.floor(column.x) >> 4, Math.floor(column.z) >> 4);
}

export function zoneOfChunk(spec: WorldSpec, cx: number, cz: number): Zone {
  const alongX = cx < 0 ? ~cx : cx;
  const alongZ = cz < 0 ? ~cz : cz;
  const distance = (alongX > alongZ ? alongX : alongZ) * 16;
  if (distance < GLADE_RADIUS) return "glade";
  const beyondMaze = distance - mazeRadius(spec);
  return beyondMaze < 0 ? "maze" : beyondMaze < OUTER_WALL_THICKNESS ? "outerWall" : "scorch";
}

/** An empty plan for one chunk of the maze dimension. It cannot reach the marker. */
export function worldChunkPlan(cx: number, cz: number): Plan {
  return chunkPlan(cx, cz, BEDROCK_Y, TOP_Y);
}
