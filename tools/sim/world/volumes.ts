import type { Vector3 } from "@minecraft/server";
import { type Bounds, boundsOf, cellsIn, forEachCell, vec } from "./vectors";

type Visit = (x: number, y: number, z: number) => void;

export class BoxVolume {
  readonly apiClass = "BlockVolume";

  constructor(
    public from: Vector3,
    public to: Vector3,
  ) {}

  get bounds(): Bounds {
    return boundsOf(this.from, this.to);
  }

  get size(): number {
    return cellsIn(this.bounds);
  }

  forEach(visit: Visit): void {
    forEachCell(this.bounds, visit);
  }
}

export class ListVolume {
  readonly apiClass = "ListBlockVolume";

  /** A function stands for a list that is seldom looked at, such as the result of a fill. */
  constructor(private source: Vector3[] | (() => Vector3[])) {}

  get cells(): Vector3[] {
    return typeof this.source === "function" ? (this.source = this.source()) : this.source;
  }

  set cells(cells: Vector3[]) {
    this.source = cells;
  }

  get bounds(): Bounds {
    const [first = vec(0, 0, 0)] = this.cells;
    const [min, max] = [{ ...first }, { ...first }];
    for (const cell of this.cells) {
      for (const axis of ["x", "y", "z"] as const) {
        min[axis] = Math.min(min[axis], cell[axis]);
        max[axis] = Math.max(max[axis], cell[axis]);
      }
    }
    return { min, max };
  }

  get size(): number {
    return this.cells.length;
  }

  forEach(visit: Visit): void {
    for (const { x, y, z } of this.cells) visit(x, y, z);
  }
}

export type Volume = BoxVolume | ListVolume;

export function cellsOf(volume: Volume): Vector3[] {
  const cells: Vector3[] = [];
  volume.forEach((x, y, z) => cells.push({ x, y, z }));
  return cells;
}
