import { AIR } from "../../voxel/block";
import type { Plan } from "../../voxel/plan";
import { CEILING_Y, FLOOR_Y, zoneOfChunk } from "../geography";
import type { WorldSpec } from "../world-spec";
import { drawBoulevard } from "./draw/boulevard";
import { drawGladeFurnishings, drawGladeGround } from "./draw/glade";
import { agedGround, BARRIER, floorOf } from "./draw/materials";
import { drawOuterWall } from "./draw/outer-wall";
import { drawRoom } from "./draw/rooms";
import { carriesNumbers, paintSectorNumbers } from "./draw/sector-numbers";
import { drawTrap } from "./draw/traps";
import { drawVillage } from "./draw/village";
import { drawWall, weatherFloor, weatherWall } from "./draw/walls";
import { layoutAt } from "./layout/sector-layout";
import { cellIndex } from "./layout/sectors";
import { trapOfCell } from "./layout/traps";
import { movingPieces, nightsSinceLeft, standsAt, wallPieces, type WallPiece } from "./layout/wall-pieces";

function drawGroundUnder(plan: Plan, spec: WorldSpec, piece: WallPiece, phase: number): void {
  const { min, max } = piece.box;
  const ground = agedGround(nightsSinceLeft(spec, piece, phase)) ?? floorOf(min);
  plan.fill(min.x, FLOOR_Y, min.z, max.x, FLOOR_Y, max.z, ground);
}

/** All that stands between the walls. It is the same at every phase. */
export function drawFurnishings(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  const zone = zoneOfChunk(spec, cx, cz);
  if (zone === "glade") drawGladeFurnishings(plan, spec, cx, cz);
  if (zone !== "maze") return;
  const { kinds, fronts } = layoutAt(spec, cx, cz);
  const kind = kinds[cellIndex(cx, cz)];
  const front = fronts.get(cellIndex(cx, cz));
  if (kind === "village") drawVillage(plan, spec, cx, cz);
  else if (kind === "boulevard") drawBoulevard(plan, cx, cz);
  else if (kind === "corridor") {
    const trap = trapOfCell(spec, cx, cz);
    if (trap) drawTrap(plan, trap);
    else weatherFloor(plan, spec, cx, cz);
  } else if (kind && front) drawRoom(plan, spec, kind, { cx, cz, front });
}

function drawCell(plan: Plan, spec: WorldSpec, cx: number, cz: number, phase: number): void {
  const x = cx * 16;
  const z = cz * 16;
  plan.fill(x, FLOOR_Y, z, x + 15, FLOOR_Y, z + 15, floorOf({ x, z }));
  const standing: WallPiece[] = [];
  for (const piece of wallPieces(spec, cx, cz)) {
    if (standsAt(piece, phase)) standing.push(piece);
    else drawGroundUnder(plan, spec, piece, phase);
  }
  for (const piece of standing) drawWall(plan, spec, piece);
  drawFurnishings(plan, spec, cx, cz);
  const kind = layoutAt(spec, cx, cz).kinds[cellIndex(cx, cz)];
  for (const piece of standing) {
    if (carriesNumbers(spec, piece)) paintSectorNumbers(plan, piece);
    else weatherWall(plan, spec, piece, kind === "corridor" || kind === "boulevard" || kind === "garden");
  }
}

/** Draws a chunk of the Glade, the rings or the outer wall into empty space; nothing for the Scorch. */
export function drawMazeChunk(plan: Plan, spec: WorldSpec, cx: number, cz: number, phase: number): void {
  const zone = zoneOfChunk(spec, cx, cz);
  if (zone === "scorch") return;
  plan.fill(cx * 16, CEILING_Y, cz * 16, cx * 16 + 15, CEILING_Y, cz * 16 + 15, BARRIER);
  if (zone === "maze") drawCell(plan, spec, cx, cz, phase);
  else if (zone === "outerWall") drawOuterWall(plan, spec, cx, cz);
  else {
    drawGladeGround(plan, spec, cx, cz);
    drawFurnishings(plan, spec, cx, cz);
  }
}

/**
 * Draws only what differs between two phases of a chunk; with `from` undefined, every place that can move.
 * It writes only where walls slide, which is never in a room or anywhere that players may build.
 */
export function redrawMazeChunk(
  plan: Plan,
  spec: WorldSpec,
  cx: number,
  cz: number,
  from: number | undefined,
  to: number,
): void {
  if (zoneOfChunk(spec, cx, cz) !== "maze") return;
  for (const piece of movingPieces(spec, cx, cz)) {
    const groundAt = (phase: number): unknown => agedGround(nightsSinceLeft(spec, piece, phase));
    if (from === undefined || groundAt(from) !== groundAt(to)) drawGroundUnder(plan, spec, piece, to);
    if (from !== undefined && standsAt(piece, from) === standsAt(piece, to)) continue;
    if (standsAt(piece, to)) {
      drawWall(plan, spec, piece);
      weatherWall(plan, spec, piece, false);
    } else plan.fillBox(piece.box, AIR);
  }
}
