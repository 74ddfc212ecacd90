import { SIDE_STEP, type Box, type Side } from "../../../base/coordinates";
import { hash, seededRandom } from "../../../base/random";
import { block, type BlockSpec } from "../../../voxel/block";
import type { Plan } from "../../../voxel/plan";
import { BEDROCK_Y, centreDistance, FLOOR_Y, ringAt, WALL_HEIGHT } from "../../geography";
import type { WorldSpec } from "../../world-spec";
import { GLADE_GATES } from "../glade-sites";
import { everyPhase } from "../layout/sector-layout";
import type { WallPiece } from "../layout/wall-pieces";
import { Face } from "./face";
import { BRICKS, CRACKED_BRICKS, DARK_BRICKS, MOSSY_BRICKS, MOSSY_COBBLE, PAVING, SEA_LANTERN } from "./materials";
import { CRACK, drawVines, weather } from "./weathering";

const TUFF_BRICKS = block("tuff_bricks");
/** Each ring picks from a window of this list that starts further along. */
const WALLS_BY_AGE = [BRICKS, BRICKS, BRICKS, CRACKED_BRICKS, TUFF_BRICKS, MOSSY_BRICKS, CRACKED_BRICKS, MOSSY_BRICKS];
const PILLARS_BY_AGE = [block("polished_tuff"), PAVING, TUFF_BRICKS, DARK_BRICKS, block("cracked_deepslate_bricks")];
const GATEPOST_WIDTH = 3;

/** 0 in the first ring, up to 4 from the fifth on. */
function ageOf({ min }: Box): number {
  return Math.min(ringAt(min), 5) - 1;
}

function pieceHash(spec: WorldSpec, { min }: Box, salt: number): number {
  return hash(spec.seed, min.x, min.z, salt);
}

/** What a piece is mostly made of. */
export function wallMaterial(spec: WorldSpec, { role, box }: WallPiece): BlockSpec {
  if (role === "glade") return BRICKS;
  const age = ageOf(box);
  return (role === "pillar" ? PILLARS_BY_AGE[age] : WALLS_BY_AGE[age + (pieceHash(spec, box, 120) & 3)]) as BlockSpec;
}

/** A skirt down to bedrock, a damp foot, a dark crown, and dark posts beside the gates. */
function drawGladeWall(plan: Plan, { min, max }: Box): void {
  const band = (y0: number, y1: number, material: BlockSpec): void =>
    plan.fill(min.x, y0, min.z, max.x, y1, max.z, material);
  band(BEDROCK_Y, FLOOR_Y, DARK_BRICKS);
  band(min.y, min.y + 6, MOSSY_BRICKS);
  band(min.y + 7, max.y - 3, BRICKS);
  band(max.y - 2, max.y, DARK_BRICKS);
  for (const gate of Object.values(GLADE_GATES)) {
    const x0 = Math.max(min.x, gate.min.x - GATEPOST_WIDTH);
    const z0 = Math.max(min.z, gate.min.z - GATEPOST_WIDTH);
    const x1 = Math.min(max.x, gate.max.x + GATEPOST_WIDTH);
    const z1 = Math.min(max.z, gate.max.z + GATEPOST_WIDTH);
    if (x0 > x1 || z0 > z1) continue;
    plan.fill(x0, min.y, z0, x1, max.y, z1, DARK_BRICKS);
    const [inX, inZ] = x1 - x0 < z1 - z0 ? [1, 0] : [0, 1];
    for (let y = min.y + 4; y < max.y; y += 12)
      plan.fill(x0 + inX, y, z0 + inZ, x1 - inX, y + 1, z1 - inZ, SEA_LANTERN);
  }
}

export function drawWall(plan: Plan, spec: WorldSpec, piece: WallPiece): void {
  if (piece.role === "glade") return drawGladeWall(plan, piece.box);
  const { min, max } = piece.box;
  const material = wallMaterial(spec, piece);
  const damp = piece.role === "pillar" ? 0 : (pieceHash(spec, piece.box, 121) % 6) - 1 + ageOf(piece.box);
  const foot = min.y + (damp > 1 ? damp : 0);
  plan.fill(min.x, min.y, min.z, max.x, foot - 1, max.z, material === MOSSY_BRICKS ? MOSSY_COBBLE : MOSSY_BRICKS);
  plan.fill(min.x, foot, min.z, max.x, max.y, max.z, material);
}

/** The layer of air before one side of a wall, if it is in the wall's own chunk. */
function reliefOf(plan: Plan, { min, max }: Box, side: Side): Face | undefined {
  const { x, z } = SIDE_STEP[side];
  const moved = { min: { x: min.x + x, y: min.y, z: min.z + z }, max: { x: max.x + x, y: max.y, z: max.z + z } };
  const { x: edgeX, z: edgeZ } = x + z > 0 ? moved.max : moved.min;
  return edgeX >> 4 === min.x >> 4 && edgeZ >> 4 === min.z >> 4 ? new Face(plan, moved, side) : undefined;
}

/** What is drawn on a wall that moves stays within it, so that it comes and goes with the wall. */
export function weatherWall(
  plan: Plan,
  spec: WorldSpec,
  { role, box, closedPhases }: WallPiece,
  mayStandOut: boolean,
): void {
  const sizeX = box.max.x - box.min.x + 1;
  const sizeZ = box.max.z - box.min.z + 1;
  if (role === "pillar" || Math.max(sizeX, sizeZ) < 8) return;
  const random = seededRandom(pieceHash(spec, box, 122));
  const isThick = Math.min(sizeX, sizeZ) > 2;
  const hasRelief = mayStandOut && role !== "glade" && closedPhases === everyPhase(spec);
  for (const side of sizeX > sizeZ ? (["north", "south"] as const) : (["west", "east"] as const)) {
    const face = new Face(plan, box, side);
    weather(
      { face, relief: hasRelief ? reliefOf(plan, box, side) : undefined, isThick },
      random,
      role === "glade" ? 2 : ageOf(box),
    );
    const step = SIDE_STEP[side];
    if (role !== "glade" || centreDistance({ x: box.min.x + step.x, z: box.min.z + step.z }) > centreDistance(box.min))
      continue;
    for (const top of [WALL_HEIGHT, WALL_HEIGHT, 0]) drawVines(face, random, top, random.int(12, 30), 3);
  }
}

/** A crack across a corridor's floor, clear of where walls slide. */
export function weatherFloor(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  let bits = hash(spec.seed, cx, cz, 123);
  const eastWest = bits & 1;
  const length = ((bits >>> 1) & 7) + 3;
  let across = 5 + ((bits >>> 4) & 7);
  for (let along = 5; along < 5 + length && across < 16; along++, bits >>>= 2) {
    plan.set(cx * 16 + (eastWest ? along : across), FLOOR_Y, cz * 16 + (eastWest ? across : along), CRACK);
    if ((bits & 0x180) === 0) across++;
  }
}
