import { hashText } from "../../base/random";
import type { Plan } from "../../voxel/plan";
import type { WorldSpec } from "../world-spec";
import { Atlas } from "./atlas";
import { crustBottom, drawGround } from "./ground";
import { Terrain } from "./terrain";
import { drawUnderground } from "./underground";

interface Desert {
  readonly atlas: Atlas;
  readonly terrain: Terrain;
  readonly undergroundSeed: number;
}

const deserts = new WeakMap<WorldSpec, Desert>();

function desertOf(spec: WorldSpec): Desert {
  let desert = deserts.get(spec);
  if (!desert) {
    const atlas = new Atlas(spec);
    desert = { atlas, terrain: new Terrain(spec, atlas), undergroundSeed: hashText("underground", spec.seed) };
    deserts.set(spec, desert);
  }
  return desert;
}

/** The top block of the ground, ruins and plants aside. */
export function surfaceY(spec: WorldSpec, x: number, z: number): number {
  return desertOf(spec).terrain.surfaceY(Math.floor(x), Math.floor(z));
}

/** All that shows from above, on at least 7 layers of ground. The plan's bounds must lie within the chunk. */
export function drawScorchCrust(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  drawGround(plan, desertOf(spec).terrain.relief(cx, cz), cx, cz);
}

/** All below the crust, which it never touches. The plan's bounds must lie within the chunk. */
export function drawScorchDepth(plan: Plan, spec: WorldSpec, cx: number, cz: number): void {
  const { terrain, undergroundSeed } = desertOf(spec);
  drawUnderground(plan, undergroundSeed, cx, cz, crustBottom(terrain.relief(cx, cz)) - 1);
}
