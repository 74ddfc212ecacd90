import { box, type Box, type Position } from "../../base/coordinates";
import { text } from "../../texts/message";
import { AIR, block, type BlockSpec } from "../../voxel/block";
import { Plan } from "../../voxel/plan";

/** The columns that the elevator covers, from the middle of its cabin: steps, porch and cabin, west to east. */
export const FOOTPRINT = { west: -10, east: 3, north: -3, south: 3 } as const;
const ELEVATOR_HEIGHT = 11;
/** The steps can go down this far. */
export const MAX_DROP = 4;
const PORCH_WEST = -6;

export interface ElevatorSite {
  /** The middle block of the cabin's floor. */
  readonly origin: Position;
  /** The top solid block of each of {@link footprintColumns}, so that the elevator rests on the land and cuts none of it. */
  readonly ground: readonly number[];
  /** The top water block, where the site is wet. */
  readonly waterY?: number;
}

/** Offsets from the origin. */
export function footprintColumns(): { dx: number; dz: number }[] {
  const columns = [];
  for (let dx: number = FOOTPRINT.west; dx <= FOOTPRINT.east; dx++) {
    const reach = dx < PORCH_WEST ? 1 : FOOTPRINT.south;
    for (let dz = -reach; dz <= reach; dz++) columns.push({ dx, dz });
  }
  return columns;
}

export interface CabinPlaces {
  readonly bounds: Box;
  readonly inside: Box;
  readonly doorway: Box;
  readonly lever: Position;
  readonly landing: Position;
  readonly cabinet: Position;
}

export function cabinPlaces({ x, y, z }: Position): CabinPlaces {
  return {
    bounds: box(
      x + FOOTPRINT.west,
      y - MAX_DROP,
      z + FOOTPRINT.north,
      x + FOOTPRINT.east,
      y + ELEVATOR_HEIGHT,
      z + FOOTPRINT.south,
    ),
    inside: box(x - 2, y + 1, z - 2, x + 2, y + 4, z + 2),
    doorway: box(x - 3, y + 1, z - 1, x - 3, y + 3, z + 1),
    lever: { x: x + 2, y: y + 2, z },
    landing: { x: x - 4.5, y: y + 1, z: z + 0.5 },
    cabinet: { x: x - 4, y: y + 1, z: z + 2 },
  };
}

const barsAlongX = block("iron_bars", { "minecraft:connection_east": true, "minecraft:connection_west": true });
export const DOOR_BARS: BlockSpec = block("iron_bars", {
  "minecraft:connection_north": true,
  "minecraft:connection_south": true,
});
export const LEVER_UP: BlockSpec = block("lever", { lever_direction: "west", open_bit: false });
/** Lies at the origin, so that a standing elevator can be found again from its blocks alone. */
export const KEYSTONE: BlockSpec = block("lodestone");
export const FOOTING: BlockSpec = block("deepslate_bricks");
export const STEP: BlockSpec = block("deepslate_brick_stairs", { weirdo_direction: 0 });
const FRAME = block("polished_deepslate");
const PLATING = block("waxed_weathered_cut_copper");
const GRATE = block("waxed_exposed_copper_grate");
const POST = block("polished_basalt", { pillar_axis: "y" });
const CHAIN = block("iron_chain", { pillar_axis: "y" });
const HANGING_LANTERN = block("lantern", { hanging: true });
const SIGN_FACING_WEST = block("darkoak_wall_sign", { facing_direction: 4 });

type Fill = (x0: number, y0: number, z0: number, x1: number, y1: number, z1: number, block: BlockSpec) => void;

function drawFooting(plan: Plan, { origin: { x, y, z }, ground }: ElevatorSite): void {
  footprintColumns().forEach(({ dx, dz }, index) => {
    const lowest = (ground[index] ?? y - 1) + 1;
    const top = y - Math.max(0, PORCH_WEST - dx - 1);
    plan.fill(x + dx, lowest, z + dz, x + dx, top, z + dz, FOOTING);
    if (dx < PORCH_WEST && top >= lowest) plan.set(x + dx, top, z + dz, STEP);
  });
}

function drawCabin(fill: Fill): void {
  fill(-3, 0, -3, 3, 5, 3, FRAME);
  fill(-2, 1, -3, 2, 4, 3, PLATING);
  fill(3, 1, -2, 3, 4, 2, PLATING);
  fill(-2, 1, -2, 2, 4, 2, AIR);
  fill(-2, 0, -2, 2, 0, 2, block("smooth_stone"));
  fill(-1, 0, -1, 1, 0, 1, block("iron_block"));
  fill(0, 0, 0, 0, 0, 0, KEYSTONE);
  fill(-2, 5, -2, 2, 5, 2, GRATE);
  fill(0, 5, 0, 0, 5, 0, block("ochre_froglight"));
  fill(3, 1, -1, 3, 4, 1, FRAME);
  fill(3, 2, 0, 3, 2, 0, block("red_concrete"));
  for (const side of [-1, 1]) {
    fill(-1, 2, 3 * side, 1, 3, 3 * side, barsAlongX);
    fill(-3, 1, 2 * side, -3, 4, 2 * side, PLATING);
    fill(2, 4, 2 * side, 2, 4, 2 * side, HANGING_LANTERN);
  }
  fill(-3, 1, -1, -3, 3, 1, AIR);
  for (let dz = -3; dz <= 3; dz++) {
    const stripe = block(dz % 2 === 0 ? "yellow_concrete" : "black_concrete");
    fill(-3, 5, dz, -3, 5, dz, stripe);
    if (Math.abs(dz) <= 1) fill(-3, 0, dz, -3, 0, dz, stripe);
  }
  fill(2, 2, 0, 2, 2, 0, LEVER_UP);
}

/** The winding tower, which can be seen from afar. */
function drawHeadframe(fill: Fill): void {
  for (const dx of [-2, 2]) for (const dz of [-2, 2]) fill(dx, 6, dz, dx, 8, dz, POST);
  fill(-2, 9, -2, 2, 9, 2, FRAME);
  fill(-1, 9, -1, 1, 9, 1, GRATE);
  fill(-1, 10, -1, 1, 10, 1, block("waxed_cut_copper"));
  fill(0, 11, 0, 0, 11, 0, block("shroomlight"));
  for (const dz of [-1, 1]) fill(0, 6, dz, 0, 8, dz, CHAIN);
}

function drawPorch(fill: Fill): void {
  fill(PORCH_WEST, 0, -3, -4, 0, 3, FRAME);
  fill(PORCH_WEST, 0, -1, -4, 0, 1, block("polished_andesite"));
  for (const dz of [-3, 3]) {
    fill(PORCH_WEST, 1, dz, PORCH_WEST, 2, dz, POST);
    fill(PORCH_WEST, 3, dz, PORCH_WEST, 3, dz, block("lantern"));
  }
}

export function elevatorPlan(site: ElevatorSite): Plan {
  const { x, y, z } = site.origin;
  const plan = new Plan(cabinPlaces(site.origin).bounds);
  const fill: Fill = (x0, y0, z0, x1, y1, z1, material) =>
    plan.fill(x + x0, y + y0, z + z0, x + x1, y + y1, z + z1, material);
  fill(PORCH_WEST, 1, -3, FOOTPRINT.east, ELEVATOR_HEIGHT, 3, AIR);
  fill(FOOTPRINT.west, site.waterY === y ? 1 : 0, -1, PORCH_WEST - 1, 3, 1, AIR);
  drawFooting(plan, site);
  drawPorch(fill);
  drawCabin(fill);
  drawHeadframe(fill);
  const signs = [
    { at: { x: x - 4, y: y + 2, z: z - 2 }, text: text("elevator.sign.door") },
    { at: { x: x + 2, y: y + 3, z }, text: text("elevator.sign.lever") },
  ];
  for (const sign of signs) {
    plan.set(sign.at.x, sign.at.y, sign.at.z, SIGN_FACING_WEST);
    plan.attach({ kind: "sign", ...sign });
  }
  return plan;
}
