import { hash, seededRandom } from "../../../base/random";
import { block } from "../../../voxel/block";
import { facing, FACING_DIRECTION } from "../../../voxel/facing";
import type { Plan } from "../../../voxel/plan";
import type { WorldSpec } from "../../world-spec";
import type { RoomPlace } from "../layout/landmarks";
import type { RoomKind } from "../layout/sector-rooms";
import { roomSite } from "../room-sites";
import { Builder } from "./builder";
import * as M from "./materials";
import { drawTree, FLOWERS } from "./plants";

const QUARTZ = block("quartz_bricks");
const QUARTZ_PILLAR = block("quartz_pillar");
const AMETHYST = block("amethyst_block");
const BLACK_STONE = block("polished_blackstone");
const DISPLAY = block("chiseled_polished_blackstone");
const BUTTON = facing((side) => block("stone_button", { facing_direction: FACING_DIRECTION[side] }));
const CONSOLE = block("waxed_copper");
const SCREEN = block("verdant_froglight");
const CANVAS = block("orange_wool");
const CANVAS_STRIPE = block("white_wool");
const CRATE = block("stripped_oak_wood");
const DEPOT_FLOOR = block("mud_bricks");
const ROOF = M.stairs("spruce_stairs");
const SCULK = block("sculk");
const BONE = block("bone_block");
const WEB = block("web");
const DEN_GROUND = block("soul_soil");
const MELON = block("melon_block");
const BERRIES = block("sweet_berry_bush", { growth: 3 });
const LILY = block("waterlily");

/** A white temple around a black monolith. */
function drawSymbolRoom(build: Builder): void {
  build.layer(0, 0, 11, 11, 0, M.DARK_TILES);
  build.layer(1, 1, 9, 9, 0, QUARTZ);
  build.layer(4, 4, 6, 11, 0, AMETHYST);
  build.fill(3, 1, 2, 7, 6, 3, BLACK_STONE);
  build.fill(4, 7, 2, 6, 9, 3, BLACK_STONE);
  build.fill(5, 10, 2, 5, 20, 2, AMETHYST);
  build.column(5, 3, 2, 3, DISPLAY);
  build.corners(1, 1, 9, 9, (u, v) => build.column(u, v, 1, 7, QUARTZ_PILLAR));
  build.ring(1, 8, 1, 9, 8, 9, QUARTZ);
  build.corners(1, 1, 9, 9, (u, v) => build.set(u, 9, v, M.SEA_LANTERN));
  build.corners(3, 5, 7, 8, (u, v) => build.set(u, 0, v, M.SEA_LANTERN));
  build.set(5, 5, 3, M.SEA_LANTERN);
  build.set(5, 21, 2, M.SEA_LANTERN);
  build.chest(8, 1, 3, "symbol");
}

/** A striped runway to the gate, with the terminal on its left. */
function drawExitRoom(build: Builder): void {
  build.layer(0, 0, 11, 11, 0, M.DARK_STONE);
  build.layer(3, 0, 8, 11, 0, M.PAVING);
  build.fill(0, 1, 2, 2, 4, 3, CONSOLE);
  build.layer(0, 3, 2, 3, 3, SCREEN);
  build.column(1, 3, 2, 2, BLACK_STONE);
  build.fill(9, 1, 2, 11, 2, 3, CONSOLE);
  for (const u of [1, 10]) {
    build.column(u, 2, 3, 11, M.DARK_BRICKS);
    build.set(u, 12, 2, SCREEN);
  }
  for (let v = 0; v < 12; v += 2) for (const u of [3, 8]) build.set(u, 0, v, M.HAZARD);
  for (const u of [1, 10]) build.set(u, 0, 8, M.SEA_LANTERN);
  build.set(1, 2, 4, build.turned(BUTTON, "south"));
}

/** An open timber lodge. */
function drawShelter(build: Builder): void {
  build.layer(0, 0, 11, 11, 0, M.PLANKS);
  build.layer(3, 3, 8, 7, 0, M.OAK_PLANKS);
  build.fill(3, 1, 2, 8, 4, 2, M.OAK_PLANKS);
  build.corners(2, 2, 9, 8, (u, v) => build.column(u, v, 1, 4, M.LOG));
  for (const v of [2, 8]) build.layer(2, v, 9, v, 5, M.PLANKS);
  for (let step = 0; step < 5; step++) {
    build.layer(1 + step, 1, 1 + step, 9, 4 + step, build.turned(ROOF, "east"));
    build.layer(10 - step, 1, 10 - step, 9, 4 + step, build.turned(ROOF, "west"));
  }
  for (const u of [4, 7])
    for (const v of [3, 8]) build.set(u, v === 8 ? 4 : 2, v, v === 8 ? M.HANGING_LANTERN : M.LANTERN);
  build.column(4, 3, 1, 1, M.WORKBENCH);
  build.column(7, 3, 1, 1, M.HAY);
  build.set(5, 1, 3, build.turned(M.FURNACE, "south"));
  build.chest(6, 1, 3, "shelter");
}

/** Crates under a striped awning. */
function drawSupplyRoom(build: Builder): void {
  build.layer(1, 1, 10, 10, 0, DEPOT_FLOOR);
  build.corners(2, 2, 8, 7, (u, v) => build.column(u, v, 1, 4, M.POST));
  for (let u = 2; u <= 8; u++) build.layer(u, 2, u, 7, 5, u % 2 === 0 ? CANVAS : CANVAS_STRIPE);
  build.fill(3, 1, 2, 4, 2, 3, CRATE);
  build.fill(6, 1, 2, 7, 1, 3, M.HAY);
  build.fill(9, 1, 3, 10, 1, 4, CRATE);
  for (const [u, h, v] of [
    [3, 1, 4],
    [7, 2, 2],
    [9, 2, 3],
    [1, 1, 5],
  ] as const)
    build.set(u, h, v, M.BARREL);
  build.set(5, 4, 5, M.HANGING_LANTERN);
  build.chest(5, 1, 4, "supply");
}

/** A rib cage over black ground. */
function drawDen(build: Builder): void {
  build.layer(0, 0, 11, 11, 0, DEN_GROUND);
  build.layer(2, 1, 9, 8, 0, SCULK);
  for (const v of [2, 5, 8]) {
    for (const [foot, shoulder] of [
      [1, 2],
      [10, 9],
    ] as const) {
      build.column(foot, v, 1, 4, BONE);
      build.column(shoulder, v, 5, 6, BONE);
      build.set(shoulder, 4, v, WEB);
    }
    build.layer(3, v, 8, v, 7, BONE);
  }
  build.layer(5, 1, 6, 9, 8, BONE);
  build.layer(4, 1, 7, 2, 1, BLACK_STONE);
  build.scatter(12, 0, 40, [SCULK], DEN_GROUND);
  for (const u of [4, 7]) build.set(u, 2, 1, M.SOUL_LANTERN);
  build.chest(5, 2, 2, "den");
}

/** A lawn with a spring, a tree in blossom, melons and berries. */
function drawGarden(build: Builder): void {
  build.layer(0, 0, 11, 11, 0, M.GRASS);
  build.layer(4, 3, 9, 8, -1, M.STONE);
  build.layer(4, 3, 9, 8, 0, M.MOSSY_BRICKS);
  build.layer(5, 4, 8, 7, 0, M.WATER);
  build.layer(5, 9, 6, 11, 0, M.MOSSY_BRICKS);
  drawTree(build, 2, 2, 5, M.OAK_LOG, M.BLOSSOM);
  build.lampPost(9, 8, 2);
  build.set(6, 1, 5, LILY);
  for (const u of [6, 8, 10]) build.set(u, 1, 1, BERRIES);
  for (const [u, v] of [
    [1, 6],
    [2, 8],
    [1, 9],
    [10, 4],
  ] as const)
    build.set(u, 1, v, MELON);
  build.scatter(12, 1, 36, FLOWERS, M.GRASS, 1);
}

const ROOMS: Readonly<Record<RoomKind, (build: Builder) => void>> = {
  symbol: drawSymbolRoom,
  exit: drawExitRoom,
  shelter: drawShelter,
  supply: drawSupplyRoom,
  den: drawDen,
  garden: drawGarden,
};

export function drawRoom(plan: Plan, spec: WorldSpec, kind: RoomKind, room: RoomPlace): void {
  ROOMS[kind](new Builder(plan, roomSite(room), seededRandom(hash(spec.seed, room.cx, room.cz, 140))));
}
