import type { Position } from "../../base/coordinates";
import { hash, seededRandom, type Random } from "../../base/random";
import { AIR, block, type BlockSpec } from "../../voxel/block";
import type { Plan } from "../../voxel/plan";
import { BEDROCK_Y } from "../geography";

const BEDROCK = block("bedrock");
const DEEPSLATE = block("deepslate");
const STONE = block("stone");
const DEEPSLATE_TOP = 12;

/** Veins in a chunk, each at most `size` blocks on a side. */
const VEINS: readonly { block: BlockSpec; count: number; low: number; high: number; size: number }[] = [
  { block: block("granite"), count: 1, low: 14, high: 32, size: 4 },
  { block: block("coal_ore"), count: 4, low: 20, high: 36, size: 3 },
  { block: block("iron_ore"), count: 4, low: 13, high: 36, size: 2 },
  { block: block("copper_ore"), count: 1.5, low: 18, high: 34, size: 3 },
  { block: block("gold_ore"), count: 1.5, low: 13, high: 26, size: 2 },
  { block: block("lapis_ore"), count: 0.6, low: 13, high: 22, size: 2 },
  { block: block("deepslate_redstone_ore"), count: 1.5, low: 2, high: 11, size: 2 },
  { block: block("deepslate_diamond_ore"), count: 0.7, low: 2, high: 9, size: 2 },
];

/** Caves are a network: one junction in each cell, joined to those of the cells east and south of it. */
const CAVE_CELL = 48;
const TUNNEL_STEP = 3;
const TUNNEL_SWAY = 5;
const TUNNEL_REACH = TUNNEL_SWAY + 3;

function drawVeins(plan: Plan, random: Random, west: number, north: number): void {
  for (const { block, count, low, high, size } of VEINS) {
    for (let left = Math.floor(count + random.fraction()); left > 0; left--) {
      const x = west + random.int(0, 16 - size);
      const y = random.int(low, high);
      const z = north + random.int(0, 16 - size);
      plan.fill(x, y, z, x + size - 1, y + random.int(0, 1), z + random.int(0, size - 1), block);
    }
  }
}

function junction(seed: number, cellX: number, cellZ: number): Position {
  const bits = hash(seed, cellX, cellZ, 1);
  return {
    x: cellX * CAVE_CELL + 8 + (bits & 31),
    y: 6 + ((bits >>> 10) % 23),
    z: cellZ * CAVE_CELL + 8 + ((bits >>> 5) & 31),
  };
}

/** A rounded hollow whose floor is at `y`. Caves end by y = 36, below the lowest crust. */
function hollow(plan: Plan, x: number, y: number, z: number, radius: number, height: number): void {
  const inner = Math.floor(radius * 0.7);
  plan.fill(x - radius, y + 1, z - inner, x + radius, y + height - 2, z + inner, AIR);
  plan.fill(x - inner, y + 1, z - radius, x + inner, y + height - 2, z + radius, AIR);
  plan.fill(x - inner, y, z - inner, x + inner, y + height - 1, z + inner, AIR);
}

function drawTunnel(plan: Plan, from: Position, to: Position, bits: number): void {
  const [x0, x1] = [Math.min(from.x, to.x) - TUNNEL_REACH, Math.max(from.x, to.x) + TUNNEL_REACH];
  const [z0, z1] = [Math.min(from.z, to.z) - TUNNEL_REACH, Math.max(from.z, to.z) + TUNNEL_REACH];
  if (bits % 4 === 0 || !plan.touches(x0, z0, x1, z1)) return;
  const steps = Math.ceil(Math.max(x1 - x0, z1 - z0, Math.abs(to.y - from.y) * TUNNEL_STEP) / TUNNEL_STEP);
  const sway = (((bits >>> 4) % 21) / 10 - 1) * TUNNEL_SWAY * 10;
  for (let step = 1; step < steps; step++) {
    const t = step / steps;
    const bend = t * (1 - t) * (1 - 2 * t) * sway;
    const x = Math.round(from.x + (to.x - from.x) * t + bend);
    const z = Math.round(from.z + (to.z - from.z) * t - bend);
    if (!plan.touches(x - 2, z - 2, x + 2, z + 2)) continue;
    const y = Math.round(from.y + (to.y - from.y) * t);
    const bulge = (bits >>> (step % 29)) & 3;
    plan.fill(x - 2, y, z - 1 - (bulge & 1), x + 1 + (bulge >> 1), y + 3 + (bulge & 1), z + 2, AIR);
  }
}

function drawCaves(plan: Plan, seed: number, west: number, north: number): void {
  const homeX = Math.floor(west / CAVE_CELL);
  const homeZ = Math.floor(north / CAVE_CELL);
  const home = junction(seed, homeX, homeZ);
  const bits = hash(seed, homeX, homeZ, 2);
  hollow(plan, home.x, home.y, home.z, 4 + (bits % 5), 5 + ((bits >>> 8) % 4));
  // A tunnel stays within the two cells that it joins.
  drawTunnel(plan, home, junction(seed, homeX + 1, homeZ), hash(seed, homeX, homeZ, 3));
  drawTunnel(plan, junction(seed, homeX - 1, homeZ), home, hash(seed, homeX - 1, homeZ, 3));
  drawTunnel(plan, home, junction(seed, homeX, homeZ + 1), hash(seed, homeX, homeZ, 4));
  drawTunnel(plan, junction(seed, homeX, homeZ - 1), home, hash(seed, homeX, homeZ - 1, 4));
}

/** Rock, ore and caves from the bedrock up to `top`. */
export function drawUnderground(plan: Plan, seed: number, cx: number, cz: number, top: number): void {
  const west = cx * 16;
  const north = cz * 16;
  plan.fill(west, BEDROCK_Y, north, west + 15, BEDROCK_Y, north + 15, BEDROCK);
  plan.fill(west, BEDROCK_Y + 1, north, west + 15, DEEPSLATE_TOP, north + 15, DEEPSLATE);
  plan.fill(west, DEEPSLATE_TOP + 1, north, west + 15, top, north + 15, STONE);
  drawVeins(plan, seededRandom(hash(seed, cx, cz)), west, north);
  drawCaves(plan, seed, west, north);
}
