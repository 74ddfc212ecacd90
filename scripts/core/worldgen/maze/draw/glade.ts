import type { Side } from "../../../base/coordinates";
import { hash, seededRandom } from "../../../base/random";
import { block } from "../../../voxel/block";
import type { Plan } from "../../../voxel/plan";
import { BEDROCK_Y, FLOOR_Y } from "../../geography";
import type { WorldSpec } from "../../world-spec";
import { HUT_CHUNK } from "../glade-sites";
import { Site } from "../room-sites";
import { Builder } from "./builder";
import { COAL_ORE, drawCrops, drawHut, drawLookout, drawMine, drawPen, drawPond, IRON_ORE } from "./homestead";
import * as M from "./materials";
import { BEETROOT, CARROTS, drawTree, MEADOW, POTATOES, WHEAT } from "./plants";
import { drawBox } from "./the-box";

const BEDROCK = block("bedrock");
const DIRT = block("dirt");
const TREES = [
  [M.OAK_LOG, M.OAK_LEAVES],
  [M.OAK_LOG, M.OAK_LEAVES],
  [M.OAK_LOG, M.BLOSSOM],
  [block("birch_log"), block("birch_leaves", { persistent_bit: true })],
] as const;

/** By chunk. */
const PLACES: Readonly<Record<string, readonly [Side, (build: Builder) => void]>> = {
  [`${HUT_CHUNK.cx},${HUT_CHUNK.cz}`]: ["south", drawHut],
  "1,-4": ["south", drawLookout],
  "1,-2": ["south", (build) => drawCrops(build, WHEAT, WHEAT)],
  "2,-2": ["south", (build) => drawCrops(build, CARROTS, POTATOES)],
  "2,-3": ["east", (build) => drawCrops(build, BEETROOT, WHEAT)],
  "1,1": ["south", (build) => drawPen(build, ["cow", "sheep"])],
  "2,1": ["south", (build) => drawPen(build, ["pig", "chicken"])],
  "-2,1": ["south", drawPond],
  "1,3": ["north", drawMine],
};

/** Solid down to bedrock, with a few veins of ore. */
export function drawGladeGround(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  const x = cx * 16;
  const z = cz * 16;
  plan.fill(x, BEDROCK_Y, z, x + 15, BEDROCK_Y, z + 15, BEDROCK);
  plan.fill(x, BEDROCK_Y + 1, z, x + 15, FLOOR_Y - 4, z + 15, M.STONE);
  plan.fill(x, FLOOR_Y - 3, z, x + 15, FLOOR_Y - 1, z + 15, DIRT);
  plan.fill(x, FLOOR_Y, z, x + 15, FLOOR_Y, z + 15, M.GRASS);
  const random = seededRandom(hash(spec.seed, cx, cz, 160));
  for (const ore of [IRON_ORE, IRON_ORE, COAL_ORE, COAL_ORE]) {
    const veinX = x + random.int(0, 14);
    const veinY = FLOOR_Y - random.int(11, 24);
    const veinZ = z + random.int(0, 14);
    plan.fill(veinX, veinY, veinZ, veinX + 1, veinY + 1, veinZ + 1, ore);
  }
}

/** Thick in the north-west and along the wall, and clear of the paths. */
function drawWood(build: Builder, cx: number, cz: number): void {
  const isDeep = cx < -1 && cz < -1;
  const byWall = Math.max(cx, ~cx, cz, ~cz) === 3;
  build.corners(3, 3, 11, 11, (u, v) => {
    const x = cx * 16 + u;
    const z = cz * 16 + v;
    if (Math.min(Math.abs(x), Math.abs(z)) < 8 || !build.random.chance(isDeep ? 0.9 : byWall ? 0.4 : 0.12)) return;
    const [log, leaves] = build.random.pick(TREES);
    drawTree(
      build,
      u + build.random.int(0, 1),
      v + build.random.int(0, 1),
      build.random.int(5, isDeep ? 11 : 8),
      log,
      leaves,
    );
  });
}

export function drawGladeFurnishings(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  const [front, drawPlace] = PLACES[`${cx},${cz}`] ?? ["south"];
  const random = seededRandom(hash(spec.seed, cx, cz, 161));
  const build = new Builder(plan, new Site(cx * 16, cz * 16, 16, front), random);
  const onNorthSouthPath = cx === 0 || cx === -1;
  const onEastWestPath = cz === 0 || cz === -1;
  plan.fill(-2, FLOOR_Y, cz * 16, 1, FLOOR_Y, cz * 16 + 15, M.PACKED_MUD);
  plan.fill(cx * 16, FLOOR_Y, -2, cx * 16 + 15, FLOOR_Y, 1, M.PACKED_MUD);
  if (onNorthSouthPath && onEastWestPath) drawBox(plan);
  else if (drawPlace) drawPlace(build);
  else {
    drawWood(build, cx, cz);
    if (onNorthSouthPath) build.lampPost(cx === 0 ? 3 : 12, 8, 3);
    if (onEastWestPath) build.lampPost(8, cz === 0 ? 3 : 12, 3);
  }
  if (onNorthSouthPath || onEastWestPath) build.scatter(16, 0, 60, [M.COARSE_DIRT], M.PACKED_MUD);
  build.scatter(16, 1, 30, MEADOW, M.GRASS, 1);
}
