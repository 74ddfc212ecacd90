import { AIR, block, type BlockSpec } from "../../../voxel/block";
import type { Facing } from "../../../voxel/facing";
import type { Builder } from "./builder";
import { COBBLE, HANGING_LANTERN, LOG, PLANKS } from "./materials";

const WINDOW = block("glass");

export interface HouseStyle {
  readonly wall: BlockSpec;
  readonly roof: Facing;
}

/** Seven by seven from `u`/`v`, with eaves one block further and a doorway in the middle of the front. */
export function drawHouse(build: Builder, u: number, v: number, { wall, roof }: HouseStyle): void {
  build.layer(u, v, u + 6, v + 6, 0, PLANKS);
  build.ring(u, 1, v, u + 6, 1, v + 6, COBBLE);
  build.ring(u, 2, v, u + 6, 4, v + 6, wall);
  build.corners(u, v, u + 6, v + 6, (cornerU, cornerV) => build.column(cornerU, cornerV, 1, 4, LOG));
  for (let step = 0; step < 4; step++) {
    build.layer(u - 1 + step, v - 1, u - 1 + step, v + 7, 4 + step, build.turned(roof, "east"));
    build.layer(u + 7 - step, v - 1, u + 7 - step, v + 7, 4 + step, build.turned(roof, "west"));
    if (step > 0) build.layer(u + step, v, u + 6 - step, v + 6, 4 + step, step === 1 ? PLANKS : wall);
  }
  build.layer(u + 3, v - 1, u + 3, v + 7, 7, LOG);
  build.column(u + 3, v + 6, 1, 2, AIR);
  for (const side of [0, 6]) build.fill(u + side, 2, v + 2, u + side, 3, v + 4, WINDOW);
  for (const across of [1, 5]) build.set(u + across, 2, v + 6, WINDOW);
  build.set(u + 3, 4, v + 3, HANGING_LANTERN);
  build.set(u + 3, 6, v + 7, HANGING_LANTERN);
}
