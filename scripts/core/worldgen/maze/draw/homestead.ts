// The Glade's places. Each fills one chunk, so that water never meets a neighbour that is not built yet.
import { SIDE_STEP, SIDES } from "../../../base/coordinates";
import { AIR, block, type BlockSpec } from "../../../voxel/block";
import { LADDER } from "../../../voxel/facing";
import type { Builder } from "./builder";
import { drawHouse } from "./house";
import * as M from "./materials";
import { drawField, drawTree } from "./plants";

const CANE = block("reeds");
const CLAY = block("clay");
const LILY = block("waterlily");
const COMPOSTER = block("composter");
const PUMPKIN = block("pumpkin");
const PEN_GATE = block("fence_gate", { "minecraft:cardinal_direction": "north" });
const HUT_ROOF = M.stairs("spruce_stairs");
export const IRON_ORE = block("iron_ore");
export const COAL_ORE = block("coal_ore");

export function drawHut(build: Builder): void {
  build.layer(7, 10, 7, 15, 0, M.PACKED_MUD);
  drawHouse(build, 4, 3, { wall: M.OAK_PLANKS, roof: HUT_ROOF });
  build.fill(8, 1, 2, 9, 9, 2, M.COBBLE);
  build.fill(12, 1, 4, 12, 2, 7, M.OAK_LOG);
  build.fill(1, 1, 7, 2, 1, 8, M.HAY);
  build.set(5, 1, 4, M.WORKBENCH);
  build.set(9, 1, 4, build.turned(M.FURNACE, "south"));
  build.set(5, 1, 10, M.BARREL);
  build.chest(7, 1, 4, "hut");
  build.lampPost(9, 13, 2);
}

export function drawLookout(build: Builder): void {
  build.corners(5, 5, 9, 9, (u, v) => build.column(u, v, 1, 16, M.LOG));
  for (const h of [5, 9]) build.ring(5, h, 5, 9, h, 9, M.PLANKS);
  build.layer(4, 4, 10, 10, 13, M.PLANKS);
  build.column(7, 7, 1, 13, M.LOG);
  build.column(7, 8, 1, 13, build.turned(LADDER, "south"));
  for (let step = 0; step < 3; step++) build.layer(4 + step, 4 + step, 10 - step, 10 - step, 17 + step, M.HAY);
  build.set(7, 16, 7, M.HANGING_LANTERN);
}

export function drawPond(build: Builder): void {
  build.fill(3, -2, 3, 12, -1, 12, CLAY);
  for (const [u0, v0, u1, v1] of [
    [2, 5, 13, 10],
    [3, 3, 11, 12],
    [5, 2, 9, 13],
  ] as const) {
    build.layer(u0, v0, u1, v1, 0, M.WATER);
  }
  build.layer(5, 5, 10, 10, -1, M.WATER);
  build.layer(7, 1, 8, 5, 0, M.PLANKS);
  for (const [u, v] of [
    [1, 6],
    [1, 7],
    [1, 9],
    [14, 6],
    [14, 8],
    [14, 9],
    [6, 14],
    [8, 14],
    [10, 13],
  ] as const) {
    build.column(u, v, 1, build.random.int(2, 3), CANE);
  }
  build.lampPost(6, 1, 2);
  for (const [u, v] of [
    [4, 9],
    [10, 7],
    [9, 11],
  ] as const)
    build.set(u, 1, v, LILY);
}

export function drawCrops(build: Builder, left: BlockSpec, right: BlockSpec): void {
  drawField(build, 3, 1, 14, left, right);
  build.fill(13, 1, 2, 14, 1, 3, M.HAY);
  build.set(13, 2, 2, M.HAY);
  build.set(13, 1, 12, COMPOSTER);
  build.set(1, 1, 9, PUMPKIN);
  build.lampPost(2, 14, 2);
}

/** The game may not join fences that script places, so each gets its connections spelled out. */
function fenceAt(u: number, v: number, low: number, high: number): BlockSpec {
  const isFence = (a: number, b: number): boolean => Math.min(a - low, b - low, high - a, high - b) === 0;
  const joins = SIDES.map((side) => [
    `minecraft:connection_${side}`,
    isFence(u + SIDE_STEP[side].x, v + SIDE_STEP[side].z),
  ]);
  return block("oak_fence", Object.fromEntries(joins) as Record<string, boolean>);
}

/** For a site that faces south. */
export function drawPen(build: Builder, animals: readonly string[]): void {
  build.corners(1, 1, 14, 14, (u, v) => build.column(u, v, 1, 1, fenceAt(u, v, 1, 14)));
  for (const edge of [1, 14]) {
    build.layer(2, edge, 13, edge, 1, fenceAt(7, edge, 1, 14));
    build.layer(edge, 2, edge, 13, 1, fenceAt(edge, 7, 1, 14));
  }
  build.corners(8, 9, 12, 12, (u, v) => build.column(u, v, 1, 3, M.LOG));
  build.layer(7, 8, 13, 13, 4, M.HAY);
  build.layer(4, 10, 4, 11, 0, M.WATER);
  build.set(7, 1, 1, PEN_GATE);
  build.set(10, 3, 10, M.HANGING_LANTERN);
  build.scatter(16, 0, 40, [M.COARSE_DIRT], M.GRASS);
  animals.forEach((animal, index) => {
    for (const v of [4, 6]) build.creature(4 + index * 5, v, `minecraft:${animal}`);
  });
}

/** Steps down to a gallery whose walls show enough iron for armour, a sword and a pickaxe. */
export function drawMine(build: Builder): void {
  build.fill(1, -8, 0, 14, -4, 5, M.STONE);
  for (const u of [1, 4, 9, 12]) build.fill(u, -7, 0, u + 2, -6, 1, IRON_ORE);
  for (const u of [0, 14]) build.fill(u, -7, 3, u + 1, -6, 4, COAL_ORE);
  build.fill(2, -7, 2, 13, -5, 5, AIR);
  build.fill(5, -8, 6, 9, 0, 13, M.COBBLE);
  for (let step = 0; step < 8; step++) {
    build.fill(6, 1 - step, 13 - step, 8, Math.min(1, 4 - step), 13 - step, AIR);
    build.layer(6, 13 - step, 8, 13 - step, -step, build.turned(M.STONE_STAIRS, "south"));
  }
  for (const u of [5, 9]) {
    build.fill(u, 1, 8, u, 2, 12, M.MOSSY_COBBLE);
    build.column(u, 13, 1, 3, M.LOG);
    build.column(u, 5, -7, -5, M.LOG);
  }
  build.fill(4, 1, 5, 10, 2, 8, M.STONE);
  build.layer(5, 7, 9, 12, 3, M.MOSSY_COBBLE);
  build.layer(4, 12, 10, 13, 4, M.PLANKS);
  build.fill(11, 1, 8, 12, 1, 9, COAL_ORE);
  build.set(7, 3, 13, M.HANGING_LANTERN);
  build.set(4, 2, 8, IRON_ORE);
  for (const u of [3, 7, 12]) build.set(u, -5, 3, M.HANGING_LANTERN);
  drawTree(build, 2, 2, 5, M.OAK_LOG, M.OAK_LEAVES);
}
