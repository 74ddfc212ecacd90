import type { Direction, Vector2, Vector3 } from "@minecraft/server";

export type Face = `${Direction}`;

export const FACE_STEPS: Readonly<Record<Face, Vector3>> = {
  Up: { x: 0, y: 1, z: 0 },
  Down: { x: 0, y: -1, z: 0 },
  North: { x: 0, y: 0, z: -1 },
  South: { x: 0, y: 0, z: 1 },
  East: { x: 1, y: 0, z: 0 },
  West: { x: -1, y: 0, z: 0 },
};

const DEGREES = 180 / Math.PI;

export const vec = (x: number, y: number, z: number): Vector3 => ({ x, y, z });
export const copy = ({ x, y, z }: Vector3): Vector3 => ({ x, y, z });
export const floored = ({ x, y, z }: Vector3): Vector3 => vec(Math.floor(x), Math.floor(y), Math.floor(z));
export const centerOf = ({ x, y, z }: Vector3): Vector3 =>
  vec(Math.floor(x) + 0.5, Math.floor(y) + 0.5, Math.floor(z) + 0.5);
export const plus = (a: Vector3, b: Vector3, times = 1): Vector3 =>
  vec(a.x + b.x * times, a.y + b.y * times, a.z + b.z * times);
export const minus = (a: Vector3, b: Vector3): Vector3 => plus(a, b, -1);
export const scaled = ({ x, y, z }: Vector3, factor: number): Vector3 => vec(x * factor, y * factor, z * factor);
export const length = ({ x, y, z }: Vector3): number => Math.sqrt(x * x + y * y + z * z);
export const distance = (a: Vector3, b: Vector3): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
export const unit = (vector: Vector3): Vector3 => scaled(vector, 1 / (length(vector) || 1));

/** `x` is the pitch, positive downward. `y` is the yaw: 0 is south (+z) and 90 is west. */
export function rotationToward({ x, y, z }: Vector3): Vector2 {
  return { x: -Math.atan2(y, Math.hypot(x, z)) * DEGREES, y: Math.atan2(-x, z) * DEGREES };
}

export function directionOf(rotation: Vector2): Vector3 {
  const [pitch, yaw] = [rotation.x / DEGREES, rotation.y / DEGREES];
  return vec(-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
}

/** Whole blocks, both corners included. */
export interface Bounds {
  readonly min: Vector3;
  readonly max: Vector3;
}

export function boundsOf(a: Vector3, b: Vector3): Bounds {
  return {
    min: floored(vec(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.min(a.z, b.z))),
    max: floored(vec(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.max(a.z, b.z))),
  };
}

export const spanOf = ({ min, max }: Bounds): Vector3 => vec(max.x - min.x + 1, max.y - min.y + 1, max.z - min.z + 1);
export const cellsIn = (bounds: Bounds): number =>
  Object.values(spanOf(bounds)).reduce((a: number, b: number) => a * b, 1);

export function contains({ min, max }: Bounds, { x, y, z }: Vector3): boolean {
  return x >= min.x && x < max.x + 1 && y >= min.y && y < max.y + 1 && z >= min.z && z < max.z + 1;
}

/** Visits in the order of a structure file: z fastest, then y, then x. */
export function forEachCell({ min, max }: Bounds, visit: (x: number, y: number, z: number) => void): void {
  for (let x = min.x; x <= max.x; x++) {
    for (let y = min.y; y <= max.y; y++) for (let z = min.z; z <= max.z; z++) visit(x, y, z);
  }
}
