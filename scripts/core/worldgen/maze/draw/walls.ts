import type { Box, Side } from "../../../base/coordinates";
import { hash, seededRandom, type Random } from "../../../base/random";
import { block, type BlockSpec } from "../../../voxel/block";
import type { Plan } from "../../../voxel/plan";
import { BEDROCK_Y, FLOOR_Y, ringAt, WALL_HEIGHT } from "../../geography";
import type { WorldSpec } from "../../world-spec";
import type { WallPiece } from "../layout/wall-pieces";
import { BRICKS, CRACKED_BRICKS, DARK_BRICKS, MOSSY_BRICKS, MOSSY_COBBLE, PAVING, VINES } from "./materials";

const TUFF_BRICKS = block("tuff_bricks");
const CRACK = block("cobbled_deepslate");
const LEDGE = block("polished_deepslate_slab");
/** Each ring picks from a window of this list that starts further along. */
const WALLS_BY_AGE = [BRICKS, BRICKS, BRICKS, CRACKED_BRICKS, TUFF_BRICKS, MOSSY_BRICKS, CRACKED_BRICKS, MOSSY_BRICKS];
const PILLARS_BY_AGE = [PAVING, block("polished_tuff"), TUFF_BRICKS, DARK_BRICKS, block("cracked_deepslate_bricks")];
const LEDGE_HEIGHTS = [14, 30];

/** One side of a wall. `along` runs left to right for someone who looks at it, and `h` up from the floor. */
export class Face {
  readonly width: number;

  constructor(
    private readonly plan: Plan,
    private readonly wall: Box,
    private readonly side: Side,
  ) {
    const { min, max } = wall;
    this.width = 1 + (side === "north" || side === "south" ? max.x - min.x : max.z - min.z);
  }

  /** Sets the blocks from `h0` up to `h1`, and drops what misses the face. */
  strip(along: number, h0: number, h1: number, material: BlockSpec): void {
    if (along < 0 || along >= this.width) return;
    const { plan, side } = this;
    const { min, max } = this.wall;
    const x = side === "south" ? min.x + along : side === "north" ? max.x - along : side === "east" ? max.x : min.x;
    const z = side === "west" ? min.z + along : side === "east" ? max.z - along : side === "south" ? max.z : min.z;
    const top = FLOOR_Y + Math.min(h1, WALL_HEIGHT);
    for (let y = FLOOR_Y + Math.max(h0, 1); y <= top; y++) plan.set(x, y, z, material);
  }
}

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

export function drawWall(plan: Plan, spec: WorldSpec, piece: WallPiece): void {
  const { min, max } = piece.box;
  const material = wallMaterial(spec, piece);
  if (piece.role === "glade") plan.fill(min.x, BEDROCK_Y, min.z, max.x, FLOOR_Y, max.z, DARK_BRICKS);
  const damp = piece.role === "pillar" ? 0 : (pieceHash(spec, piece.box, 121) % 8) - 4 + ageOf(piece.box);
  const footing = piece.role === "glade" ? 3 : damp > 1 ? damp : 0;
  plan.fill(
    min.x,
    min.y,
    min.z,
    max.x,
    min.y + footing - 1,
    max.z,
    material === MOSSY_BRICKS ? MOSSY_COBBLE : MOSSY_BRICKS,
  );
  plan.fill(min.x, min.y + footing, min.z, max.x, max.y, max.z, material);
}

function drawCrack(face: Face, random: Random, length: number): void {
  let along = random.int(1, face.width - 2);
  const lean = random.chance(0.5) ? 1 : -1;
  for (let h = random.int(1, 12), end = h + length; h < end; along += random.chance(0.75) ? lean : -lean) {
    const rise = random.int(1, 3);
    face.strip(along, h, h + rise - 1, CRACK);
    h += rise;
  }
}

/** A few strands side by side, which hang from a ledge or climb from the floor. */
function drawVines(face: Face, random: Random, length: number): void {
  const middle = random.int(1, face.width - 2);
  const top = random.pick([0, ...LEDGE_HEIGHTS, WALL_HEIGHT]);
  for (let offset = -1; offset <= 1; offset++) {
    const reach = offset === 0 ? length : random.int(1, length - 3);
    if (top === 0) face.strip(middle + offset, 1, reach, VINES);
    else face.strip(middle + offset, top - reach, top, VINES);
  }
}

/** Cracks, ledges and vines, set into the face so that they slide with the wall and give no foothold. */
export function weatherFace(face: Face, random: Random, age: number, isThick: boolean): void {
  if (face.width < 4) return;
  if (random.chance(0.35 + age * 0.15)) drawCrack(face, random, 8 + age * 3);
  if (!isThick) return;
  for (const h of LEDGE_HEIGHTS) {
    const gap = random.int(0, face.width);
    const gapEnd = gap + random.int(0, age * 2);
    for (let along = 0; along < face.width; along++) if (along < gap || along >= gapEnd) face.strip(along, h, h, LEDGE);
  }
  for (let count = Math.floor(0.8 + age * 0.3 + random.fraction()); count > 0; count--) {
    drawVines(face, random, random.int(6, 11 + age));
  }
}

export function weatherWall(plan: Plan, spec: WorldSpec, { role, box }: WallPiece): void {
  if (role === "pillar") return;
  const random = seededRandom(pieceHash(spec, box, 122));
  const sizeX = box.max.x - box.min.x + 1;
  const sizeZ = box.max.z - box.min.z + 1;
  const sides: Side[] = sizeX > sizeZ ? ["north", "south"] : ["west", "east"];
  const age = role === "glade" ? 3 : ageOf(box);
  for (const side of sides) weatherFace(new Face(plan, box, side), random, age, Math.min(sizeX, sizeZ) > 2);
}

/** Broken flagstones in a corridor, clear of where walls slide. */
export function weatherFloor(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  const random = seededRandom(hash(spec.seed, cx, cz, 123));
  const x = cx * 16 + random.int(4, 7);
  const z = cz * 16 + random.int(4, 7);
  for (let count = 0; count < 14; count++)
    plan.set(x + random.int(0, 8), FLOOR_Y, z + random.int(0, 8), CRACKED_BRICKS);
}
