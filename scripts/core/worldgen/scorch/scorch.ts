import { flatDistance, SIDE_STEP, SIDES, type Column, type Position } from "../../base/coordinates";
import { hashText } from "../../base/random";
import type { Plan } from "../../voxel/plan";
import { drawSketches, type Sketch } from "../../voxel/sketch";
import { FLOOR_Y } from "../geography";
import { BUNKER_RADIUS, exitSite } from "../sites";
import { oncePerSpec, type WorldSpec } from "../world-spec";
import { Atlas, STREET_Y } from "./atlas";
import { Cities } from "./city";
import { sketchHighwaySpan } from "./highway";
import { highestLevel } from "./lattice";
import { sketchWilds } from "./wilds";
import { Yard } from "./yard";
import { crustBottom, drawGround } from "./ground";
import { Terrain } from "./terrain";
import { drawUnderground } from "./underground";

export interface Desert {
  readonly atlas: Atlas;
  readonly terrain: Terrain;
  readonly cities: Cities;
  readonly yard: Yard;
  readonly seed: number;
}

/** The generator's parts for a world; for finding places. Each keeps a bounded cache. */
export const desertOf = oncePerSpec((spec): Desert => {
  const atlas = new Atlas(spec);
  const terrain = new Terrain(spec, atlas);
  const cities = new Cities(atlas, terrain);
  return { atlas, terrain, cities, yard: new Yard(spec), seed: hashText("desert", spec.seed) };
});

/** The top block of the ground, ruins and plants aside. */
export function surfaceY(spec: WorldSpec, x: number, z: number): number {
  return desertOf(spec).terrain.surfaceY(Math.floor(x), Math.floor(z));
}

/** All that shows from above, on at least 7 layers of ground. The plan's bounds must lie within the chunk. */
export function drawScorchCrust(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  const { atlas, terrain, cities, yard, seed } = desertOf(spec);
  const columnsAt = drawGround(plan, terrain.relief(cx, cz), cx, cz);
  const { x, z } = atlas.bunker;
  if (plan.touches(x - BUNKER_RADIUS, z - BUNKER_RADIUS, x + BUNKER_RADIUS - 1, z + BUNKER_RADIUS - 1)) return;
  const { city, highways } = atlas.regionAt(cx * 16, cz * 16);
  const ruins = [
    yard.sketch(cx, cz),
    ...(city ? cities.draw(plan, city, cx, cz, columnsAt(STREET_Y)) : []),
    ...highways.map((highway) => sketchHighwaySpan(highway, cx, cz, terrain)),
  ].filter((sketch): sketch is Sketch => sketch !== undefined);
  drawSketches(plan, ruins.length > 0 ? ruins : [sketchWilds(terrain, seed + 1, cx, cz)]);
}

/** All below the crust, which it never touches. The plan's bounds must lie within the chunk. */
export function drawScorchDepth(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  const { terrain, seed } = desertOf(spec);
  drawUnderground(plan, seed, cx, cz, crustBottom(terrain.relief(cx, cz)) - 1);
}

/** The lowest layer of a chunk's crust, and its highest ground other than a mesa. */
export function crustRange(spec: WorldSpec, cx: number, cz: number): { bottom: number; top: number } {
  const relief = desertOf(spec).terrain.relief(cx, cz);
  return { bottom: crustBottom(relief), top: highestLevel(relief.ground) };
}

export function isInCity(spec: WorldSpec, column: Column): boolean {
  const { city } = desertOf(spec).atlas.regionAt(column.x, column.z);
  return city !== null && flatDistance(city, column) <= city.radius;
}

/** On the track just outside the exit tunnel, facing the desert. */
export function scorchArrival(spec: WorldSpec): { position: Position; yaw: number } {
  const { side, tunnel } = exitSite(spec);
  const step = SIDE_STEP[side];
  return {
    position: { x: (tunnel.cx + step.x) * 16 + 8.5, y: FLOOR_Y + 1, z: (tunnel.cz + step.z) * 16 + 8.5 },
    yaw: SIDES.indexOf(side) * 90 - 180,
  };
}
