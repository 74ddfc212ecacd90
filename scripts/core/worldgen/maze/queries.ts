// Everything that other code may ask about the maze. All of it is pure: `phase` is `night % spec.patternCycle`.
import {
  blockOf,
  boxContains,
  chunkOf,
  clamp,
  flatDistance,
  growBox,
  SIDE_STEP,
  standingIn,
  type Box,
  type Column,
  type Position,
  type Side,
} from "../../base/coordinates";
import {
  BEDROCK_Y,
  CEILING_Y,
  FLOOR_Y,
  GLADE_RADIUS,
  mazeRadius,
  worldChunkPlan,
  zoneAt,
  zoneOfChunk,
} from "../geography";
import type { Fixture } from "../../voxel/plan";
import type { WorldSpec } from "../world-spec";
import { drawFurnishings } from "./draw-maze";
import { ARCADE_SPOT, BOX_GROUNDS, GLADE_GATES } from "./glade-sites";
import { landmarksOf } from "./layout/landmarks";
import { layoutAt } from "./layout/sector-layout";
import type { MazeCellKind } from "./layout/sector-rooms";
import { cellIndex, lineOf, touchesGlade, WALL_THICKNESS } from "./layout/sectors";
import { trapOfCell, type Trap } from "./layout/traps";
import { movingPieces, standsAt, wallPieces } from "./layout/wall-pieces";
import { exitWay, roomStandingPlace, symbolRoomAt, type SymbolRoom } from "./room-sites";

export { ARCADE_SPOT, BOX_CHEST, BOX_LID, GLADE_GATES } from "./glade-sites";
export { sectorNumber, sectorOf } from "./layout/sectors";
export { PIT_DEPTH, type Trap } from "./layout/traps";
export { exitWay, type ExitWay, type SymbolRoom } from "./room-sites";

/** A `corridor` is a quiet one. */
export type CellKind = MazeCellKind | "glade" | "outerWall" | "scorch";

export function cellKindOfChunk(spec: WorldSpec, cx: number, cz: number): CellKind {
  const zone = zoneOfChunk(spec, cx, cz);
  return zone === "maze" ? (layoutAt(spec, cx, cz).kinds[cellIndex(cx, cz)] as MazeCellKind) : zone;
}

/** A cell is a whole chunk, with its north and west walls. */
export function cellKindAt(spec: WorldSpec, column: Column): CellKind {
  const { cx, cz } = chunkOf(column);
  return cellKindOfChunk(spec, cx, cz);
}

/** A closing gate pushes things onto the ground before it. */
const KEPT_CLEAR = [
  BOX_GROUNDS,
  growBox(ARCADE_SPOT, 1),
  ...Object.values(GLADE_GATES).map((gate) => growBox(gate, 2)),
];

/**
 * Whether players may place or break the block at a position: in the Glade apart from the Box, the arcade and the
 * gates' thresholds, above the floor of a shelter or village, and in the Scorch. The bunker has rules of its own.
 */
export function canBuildAt(spec: WorldSpec, position: Position): boolean {
  const { x, y, z } = blockOf(position);
  const kind = cellKindAt(spec, position);
  if (kind === "scorch") return y > BEDROCK_Y;
  if (y >= CEILING_Y) return false;
  if (kind === "glade") {
    return y > BEDROCK_Y && !KEPT_CLEAR.some((area) => boxContains(area, position));
  }
  if (y <= FLOOR_Y || (kind !== "shelter" && kind !== "village")) return false;
  const isInner = (block: number): boolean =>
    (block & 15) >= WALL_THICKNESS || (kind === "village" && lineOf(block >> 4) > 0);
  return isInner(x) && isInner(z);
}

/** Whether a position is in a maze wall or the outer wall. The Glade's gates and the exit's gate count as open. */
export function isInsideWall(spec: WorldSpec, position: Position, phase: number): boolean {
  const zone = zoneAt(spec, position);
  if (zone === "outerWall") return position.y < CEILING_Y && !boxContains(exitWay(spec).tunnel, position);
  if (zone !== "maze") return false;
  const { cx, cz } = chunkOf(position);
  const isInCorridor = Math.min(position.x - cx * 16, position.z - cz * 16) >= WALL_THICKNESS;
  if (isInCorridor && !touchesGlade(cx, cz)) return false;
  return wallPieces(spec, cx, cz).some((piece) => standsAt(piece, phase) && boxContains(piece.box, position));
}

/** Whether one can step from a cell of the rings or the Glade to the next, with the Glade's gates open. */
export function isPassageOpen(spec: WorldSpec, cx: number, cz: number, side: Side, phase: number): boolean {
  const step = SIDE_STEP[side];
  const zones = [zoneOfChunk(spec, cx, cz), zoneOfChunk(spec, cx + step.x, cz + step.z)];
  if (zones.some((zone) => zone !== "maze" && zone !== "glade")) return false;
  if (zones.includes("glade")) return zones[0] === zones[1] || [-1, 0].includes(step.x === 0 ? cx : cz);
  const ownerX = cx + Math.max(step.x, 0);
  const ownerZ = cz + Math.max(step.z, 0);
  const edge = cellIndex(ownerX, ownerZ) * 2 + Math.abs(step.x);
  return (((layoutAt(spec, ownerX, ownerZ).closedPhases[edge] as number) >> phase) & 1) === 0;
}

/** The Glade gate whose gap holds a position. */
export function gateAt(position: Position): Side | undefined {
  return (Object.keys(GLADE_GATES) as Side[]).find((side) => boxContains(GLADE_GATES[side], position));
}

/** A place on the floor of a cell of the rings that is free of walls, traps and furniture on every night. */
export function standingPlaceOf(spec: WorldSpec, cx: number, cz: number): Position {
  const front = layoutAt(spec, cx, cz).fronts.get(cellIndex(cx, cz));
  if (front) return roomStandingPlace({ cx, cz, front });
  const inset = trapOfCell(spec, cx, cz) ? 5 : 9;
  return standingIn({ x: cx * 16 + inset, y: FLOOR_Y + 1, z: cz * 16 + inset });
}

/**
 * The standing place of the cell at a column, so never across a Glade gate: one of the four paths from within the
 * Glade, and the nearest cell of the last ring from beyond the maze. Players may have built on it where that is allowed.
 */
export function nearestStandingPlace(spec: WorldSpec, column: Column): Position {
  if (zoneAt(spec, column) === "glade") {
    const onPath = (along: number): number => (along < 0 ? -1 : 1) * clamp(Math.abs(along), 6, GLADE_RADIUS - 4);
    const northSouth = { x: 0, y: FLOOR_Y + 1, z: onPath(column.z) };
    const eastWest = { x: onPath(column.x), y: FLOOR_Y + 1, z: 0 };
    return standingIn(flatDistance(column, northSouth) < flatDistance(column, eastWest) ? northSouth : eastWest);
  }
  const cells = mazeRadius(spec) / 16;
  const { cx, cz } = chunkOf(column);
  return standingPlaceOf(spec, clamp(cx, -cells, cells - 1), clamp(cz, -cells, cells - 1));
}

/** In the order of the code. */
export function symbolRooms(spec: WorldSpec): SymbolRoom[] {
  return landmarksOf(spec).symbols.map((room, index) => symbolRoomAt(room, index + 1));
}

export interface MazeChest {
  readonly at: Position;
  readonly lootTable: string;
}

/** The chests and creatures that the generator puts in a chunk. It draws the chunk's furniture, so keep the answer. */
export function fixturesIn(spec: WorldSpec, cx: number, cz: number): Fixture[] {
  const plan = worldChunkPlan(cx, cz);
  drawFurnishings(plan, spec, cx, cz);
  return plan.fixtures;
}

export function chestsIn(spec: WorldSpec, cx: number, cz: number): MazeChest[] {
  return fixturesIn(spec, cx, cz).filter((fixture) => fixture.kind === "loot");
}

/** The places in a chunk where a wall stands on some nights only, and does at this phase. */
export function movedWallsIn(spec: WorldSpec, cx: number, cz: number, phase: number): Box[] {
  if (zoneOfChunk(spec, cx, cz) !== "maze") return [];
  return movingPieces(spec, cx, cz)
    .filter((piece) => standsAt(piece, phase))
    .map((piece) => piece.box);
}

/** A chunk has one trap at most. */
export function trapIn(spec: WorldSpec, cx: number, cz: number): Trap | undefined {
  return zoneOfChunk(spec, cx, cz) === "maze" ? trapOfCell(spec, cx, cz) : undefined;
}
