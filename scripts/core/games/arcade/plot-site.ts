import { box, CHUNK_SIZE, chunksOfBox, type Box, type Chunk, type Column, type Position } from "../../base/coordinates";
import { hash } from "../../base/random";
import { AIR, block, type BlockSpec } from "../../voxel/block";
import { Plan } from "../../voxel/plan";
import type { Scene } from "./scene";

const PLOT_SPACING = 2048;
const PLOTS_PER_ROW = 8;
const FLOOR_Y = 64;
const SCENE_HEIGHT = 16;
/** A chunk is wiped in slabs, between which the scheduler can stop. */
const WIPE_LAYERS = 4;
const MAX_SCENE_SIDE = 1536;
/** A scene up to this size gets a compact plot, which is built whole before its player arrives. */
const MAX_COMPACT_SIDE = 64;
const COMPACT_PLOT_SIDE = 6 * CHUNK_SIZE;
const CARPET = block("black_concrete");
const CARPET_SPECKS = [block("magenta_concrete"), block("cyan_concrete"), block("yellow_concrete")];
const SPECKS_PER_COLOUR = 3;

/**
 * Where a scene stands in the arcade. Compact plots lie north of 0/0 and large ones south of it, so a compact plot
 * covers all that was ever built in its slot.
 */
export class PlotSite {
  /** The whole of a compact plot; undefined for a large one, which is built around its player. */
  readonly compactArea: Box | undefined;
  private readonly origin: Position;
  private readonly middle: Column;

  /** Slots count from 0. */
  constructor(
    private readonly scene: Scene,
    slot: number,
  ) {
    const { min, max } = scene.bounds;
    const side = Math.max(max.x - min.x, max.z - min.z) + 1;
    if (side > MAX_SCENE_SIDE) throw new RangeError(`A plot cannot hold a scene of ${side} blocks a side.`);
    const compact = side <= MAX_COMPACT_SIDE;
    const row = Math.floor(slot / PLOTS_PER_ROW) + 0.5;
    const x = ((slot % PLOTS_PER_ROW) - PLOTS_PER_ROW / 2) * PLOT_SPACING;
    const z = (compact ? -row : row) * PLOT_SPACING;
    const half = COMPACT_PLOT_SIDE / 2;
    const step = compact ? 1 : CHUNK_SIZE;
    const centre = (low: number, high: number): number => Math.round((low + high) / 2 / step) * step;
    this.middle = { x, z };
    this.origin = { x: x - centre(min.x, max.x), y: FLOOR_Y, z: z - centre(min.z, max.z) };
    this.compactArea = compact ? box(x - half, FLOOR_Y, z - half, x + half - 1, FLOOR_Y, z + half - 1) : undefined;
  }

  get sceneBounds(): Box {
    return this.scene.bounds;
  }

  toWorld({ x, y, z }: Position): Position {
    return { x: x + this.origin.x, y: y + this.origin.y, z: z + this.origin.z };
  }

  toScene({ x, y, z }: Position): Position {
    return { x: x - this.origin.x, y: y - this.origin.y, z: z - this.origin.z };
  }

  /** Whether a column of the world belongs to this plot's slot. */
  holds({ x, z }: Column): boolean {
    return Math.max(Math.abs(x - this.middle.x), Math.abs(z - this.middle.z)) < PLOT_SPACING / 2;
  }

  areaInWorld({ min, max }: Box): Box {
    return { min: this.toWorld(min), max: this.toWorld(max) };
  }

  /** The chunks under an area of the scene. */
  chunksOf(area: Box): Chunk[] {
    return chunksOfBox(this.areaInWorld(area));
  }

  /** Wipes and draws a chunk, or only its share of an area of the scene. Ground runs on beyond the scene. */
  planFor({ cx, cz }: Chunk, area?: Box): Plan {
    const { x: dx, y: dy, z: dz } = this.origin;
    const x = cx * CHUNK_SIZE - dx;
    const z = cz * CHUNK_SIZE - dz;
    const whole = { min: { x, y: 0, z }, max: { x: x + CHUNK_SIZE - 1, y: SCENE_HEIGHT - 1, z: z + CHUNK_SIZE - 1 } };
    const drawing = new Plan(area ? overlap(whole, area) : whole);
    if (area) drawing.fillBox(drawing.bounds, AIR);
    else
      for (let top = SCENE_HEIGHT - 1; top > 0; top -= WIPE_LAYERS)
        drawing.fill(x, top - WIPE_LAYERS + 1, z, whole.max.x, top, whole.max.z, AIR);
    const { min, max } = this.scene.bounds;
    if (drawing.touches(min.x, min.z, max.x, max.z)) this.scene.draw(drawing);

    const plan = new Plan(this.areaInWorld(area ? drawing.bounds : { min: { x, y: -1, z }, max: whole.max }));
    if (!area) drawGround(plan, this.scene.ground);
    for (const {
      box: { min: low, max: high },
      block: material,
    } of drawing.boxes)
      plan.fill(low.x + dx, low.y + dy, low.z + dz, high.x + dx, high.y + dy, high.z + dz, material);
    for (const spots of drawing.spotFills()) {
      for (const at of spots.positions) plan.set(at.x + dx, at.y + dy, at.z + dz, spots.block);
    }
    for (const fixture of drawing.fixtures) plan.attach({ ...fixture, at: this.toWorld(fixture.at) });
    return plan;
  }
}

/** The lowest layer of a chunk's plan. */
function drawGround(plan: Plan, ground: BlockSpec | undefined): void {
  const { x, y, z } = plan.bounds.min;
  plan.fill(x, y, z, x + CHUNK_SIZE - 1, y, z + CHUNK_SIZE - 1, ground ?? CARPET);
  if (ground) return;
  CARPET_SPECKS.forEach((speck, colour) => {
    for (let index = 0; index < SPECKS_PER_COLOUR; index++) {
      const place = hash(colour, x, z, index);
      plan.set(x + (place & 15), y, z + ((place >>> 4) & 15), speck);
    }
  });
}

function overlap(a: Box, b: Box): Box {
  return {
    min: { x: Math.max(a.min.x, b.min.x), y: Math.max(a.min.y, b.min.y), z: Math.max(a.min.z, b.min.z) },
    max: { x: Math.min(a.max.x, b.max.x), y: Math.min(a.max.y, b.max.y), z: Math.min(a.max.z, b.max.z) },
  };
}
