import { boxVolume, type Box } from "../base/coordinates";
import { AIR, type BlockSpec } from "./block";
import type { Plan } from "./plan";

/** Every cell of a box, for tools and tests that need the result of plans. It starts as air. */
export class BlockGrid {
  readonly palette: BlockSpec[] = [AIR];
  /** Palette indices in the order of a structure file: (x * sizeY + y) * sizeZ + z. */
  readonly cells: Uint16Array;
  private readonly paletteIndex = new Map<BlockSpec, number>([[AIR, 0]]);
  private readonly sizeY: number;
  private readonly sizeZ: number;

  constructor(readonly bounds: Box) {
    this.cells = new Uint16Array(boxVolume(bounds));
    this.sizeY = bounds.max.y - bounds.min.y + 1;
    this.sizeZ = bounds.max.z - bounds.min.z + 1;
  }

  /** Air outside the bounds. */
  blockAt(x: number, y: number, z: number): BlockSpec {
    const { min, max } = this.bounds;
    if (x < min.x || x > max.x || y < min.y || y > max.y || z < min.z || z > max.z) return AIR;
    return this.palette[this.cells[this.indexOf(x, y, z)] as number] as BlockSpec;
  }

  apply(plan: Plan): this {
    for (const { box, block } of plan.boxes) this.fill(box, block);
    for (const { positions, block } of plan.spotFills()) {
      for (const position of positions) this.fill({ min: position, max: position }, block);
    }
    return this;
  }

  private fill(area: Box, block: BlockSpec): void {
    const { min, max } = this.bounds;
    const z0 = Math.max(area.min.z, min.z);
    const z1 = Math.min(area.max.z, max.z);
    if (z0 > z1) return;
    let entry = this.paletteIndex.get(block);
    if (entry === undefined) this.paletteIndex.set(block, (entry = this.palette.push(block) - 1));
    for (let x = Math.max(area.min.x, min.x); x <= Math.min(area.max.x, max.x); x++) {
      for (let y = Math.max(area.min.y, min.y); y <= Math.min(area.max.y, max.y); y++) {
        this.cells.fill(entry, this.indexOf(x, y, z0), this.indexOf(x, y, z1) + 1);
      }
    }
  }

  private indexOf(x: number, y: number, z: number): number {
    const { min } = this.bounds;
    return ((x - min.x) * this.sizeY + y - min.y) * this.sizeZ + z - min.z;
  }
}
