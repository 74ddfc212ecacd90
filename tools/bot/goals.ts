import type { Vector3 } from "@minecraft/server";

export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** Where a walk should end. Both members are asked about a standing place: the middle of a block, at foot level. */
export interface Goal {
  isMet(feet: Vector3): boolean;
  /** Roughly how many blocks are left. */
  estimate(feet: Vector3): number;
}

export const flatDistance = (a: Spot, b: Spot): number => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
export const distance = (a: Vector3, b: Vector3): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
export const middleOf = ({ x, y, z }: Vector3): Vector3 => ({ x: x + 0.5, y: y + 0.5, z: z + 0.5 });

/** Within `radius` of a point; at any height, unless the point has a `y`. */
export function near(point: Spot & { readonly y?: number }, radius = 0.8): Goal {
  const away = (feet: Vector3): number => distance(feet, { x: point.x, y: point.y ?? feet.y, z: point.z });
  return { isMet: (feet) => away(feet) <= radius, estimate: (feet) => Math.max(0, away(feet) - radius) };
}

/** Close enough to touch a block, with little room for a wall in between. */
export function beside(block: Vector3, reach = 2): Goal {
  const middle = middleOf(block);
  return {
    isMet: (feet) => flatDistance(feet, middle) <= reach && Math.abs(feet.y + 1 - middle.y) <= 2,
    estimate: (feet) => Math.max(0, distance(feet, middle) - reach),
  };
}
