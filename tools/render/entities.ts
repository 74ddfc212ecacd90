import type { Position } from "../../scripts/core/base/coordinates";
import type { Ray } from "./ray";

/** An entity, drawn as a plain box. */
export interface EntityBox {
  /** Its feet. */
  readonly at: Position;
  readonly width: number;
  readonly height: number;
  /** `0xrrggbb`. */
  readonly colour: number;
}

export interface EntityHit {
  readonly entity: EntityBox;
  readonly distance: number;
  readonly face: number;
}

export function nearestEntity(entities: readonly EntityBox[], ray: Ray): EntityHit | undefined {
  let nearest: EntityHit | undefined;
  for (const entity of entities) {
    const { at, height } = entity;
    const half = entity.width / 2;
    const distance = ray.enter(at.x - half, at.y, at.z - half, at.x + half, at.y + height, at.z + half);
    if (distance > 0 && distance < (nearest?.distance ?? Infinity)) nearest = { entity, distance, face: ray.face };
  }
  return nearest;
}
