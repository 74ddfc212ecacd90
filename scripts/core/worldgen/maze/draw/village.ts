import type { Side } from "../../../base/coordinates";
import { hash, seededRandom } from "../../../base/random";
import { block } from "../../../voxel/block";
import type { Plan } from "../../../voxel/plan";
import { FLOOR_Y } from "../../geography";
import type { WorldSpec } from "../../world-spec";
import { lineOf, WALL_THICKNESS } from "../layout/sectors";
import { roomSite } from "../room-sites";
import { Builder } from "./builder";
import { drawHouse, type HouseStyle } from "./house";
import * as M from "./materials";
import { CARROTS, drawField, drawTree, FLOWERS, WHEAT } from "./plants";

const STYLES: readonly HouseStyle[] = [
  { wall: block("white_terracotta"), roof: M.stairs("brick_stairs") },
  { wall: M.OAK_PLANKS, roof: M.stairs("spruce_stairs") },
  { wall: block("birch_planks"), roof: M.stairs("brick_stairs") },
];
const TRADES = [
  { event: "minecraft:spawn_farmer", workplace: block("composter") },
  { event: "minecraft:spawn_librarian", workplace: block("lectern") },
  { event: "minecraft:spawn_armorer", workplace: block("blast_furnace") },
  { event: "minecraft:spawn_butcher", workplace: block("smoker") },
] as const;
const BELL = block("bell", { attachment: "standing" });
/** The houses stand on the plots beside the square, by plot number, and face it. */
const HOUSE_FRONTS: Readonly<Record<number, Side>> = { 1: "south", 3: "east", 5: "west", 7: "north" };

function drawHome(build: Builder, plot: number): void {
  const { event, workplace } = TRADES[plot >> 1] as (typeof TRADES)[number];
  build.layer(5, 9, 6, 11, 0, M.PACKED_MUD);
  drawHouse(build, 2, 2, build.random.pick(STYLES));
  build.set(3, 1, 3, workplace);
  build.set(7, 1, 3, M.WORKBENCH);
  if (plot < 4) build.chest(5, 1, 3, "village");
  build.creature(4, 4, "minecraft:villager_v2", event);
  build.lampPost(8, 10, 2);
}

function drawSquare(build: Builder): void {
  build.layer(0, 0, 11, 11, 0, M.BRICKS);
  build.fill(6, 1, 6, 9, 1, 9, M.COBBLE);
  build.layer(7, 7, 8, 8, 1, M.WATER);
  build.corners(6, 6, 9, 9, (u, v) => build.column(u, v, 2, 3, M.POST));
  build.layer(6, 6, 9, 9, 4, M.PLANKS);
  build.column(2, 2, 1, 1, M.CARVED_BRICKS);
  build.set(2, 2, 2, BELL);
  build.corners(0, 0, 11, 11, (u, v) => build.lampPost(u, v, 3));
  build.scatter(12, 0, 30, [M.MOSSY_BRICKS, M.COBBLE], M.BRICKS);
}

/** Each of the nine cells is a plot, and the streets run where their walls would be. */
export function drawVillage(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  const plot = lineOf(cz) * 3 + lineOf(cx);
  const x = cx * 16 + (lineOf(cx) === 0 ? WALL_THICKNESS : 0);
  const z = cz * 16 + (lineOf(cz) === 0 ? WALL_THICKNESS : 0);
  plan.fill(x, FLOOR_Y, z, cx * 16 + 15, FLOOR_Y, cz * 16 + 15, M.PACKED_MUD);
  const front = HOUSE_FRONTS[plot];
  const random = seededRandom(hash(spec.seed, cx, cz, 150));
  const build = new Builder(plan, roomSite({ cx, cz, front: front ?? "south" }), random);
  if (plot === 4) return drawSquare(build);
  build.layer(0, 0, 11, 11, 0, M.GRASS);
  if (front) drawHome(build, plot);
  else if (plot === 0 || plot === 8) {
    build.layer(2, 1, 10, 10, -1, M.STONE);
    drawField(build, 2, 1, 10, WHEAT, CARROTS);
  } else {
    drawTree(build, 8, 3, 7, M.OAK_LOG, M.OAK_LEAVES);
    drawTree(build, 2, 8, 5, M.OAK_LOG, M.BLOSSOM);
    build.fill(8, 1, 8, 9, 1, 9, M.HAY);
  }
  build.scatter(12, 1, 20, FLOWERS, M.GRASS, 1);
}
