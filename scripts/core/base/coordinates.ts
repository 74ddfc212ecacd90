/** North is -z and east is +x, as in the game. */
export interface Position {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A place seen from above, in blocks. */
export interface Column {
  readonly x: number;
  readonly z: number;
}

/** A chunk, in chunk coordinates. */
export interface Chunk {
  readonly cx: number;
  readonly cz: number;
}

/** Whole blocks; both corners are inside. */
export interface Box {
  readonly min: Position;
  readonly max: Position;
}

export type Side = "north" | "east" | "south" | "west";

/** Clockwise from north. */
export const SIDES = ["north", "east", "south", "west"] as const satisfies readonly Side[];

export const SIDE_STEP: Readonly<Record<Side, Column>> = {
  north: { x: 0, z: -1 },
  east: { x: 1, z: 0 },
  south: { x: 0, z: 1 },
  west: { x: -1, z: 0 },
};

export const OPPOSITE_SIDE: Readonly<Record<Side, Side>> = {
  north: "south",
  east: "west",
  south: "north",
  west: "east",
};

export const CHUNK_SIZE = 16;

export function chunkOf({ x, z }: Column): Chunk {
  return { cx: Math.floor(x) >> 4, cz: Math.floor(z) >> 4 };
}

export function sameChunk(a: Column, b: Column): boolean {
  return Math.floor(a.x) >> 4 === Math.floor(b.x) >> 4 && Math.floor(a.z) >> 4 === Math.floor(b.z) >> 4;
}

/** A number that is unique to a chunk anywhere within the game's world border. */
export function chunkKey(cx: number, cz: number): number {
  return cx * 0x400000 + cz;
}

/** Every chunk that a box touches. */
export function chunksOfBox({ min, max }: Box): Chunk[] {
  const chunks: Chunk[] = [];
  for (let cx = min.x >> 4; cx <= max.x >> 4; cx++) {
    for (let cz = min.z >> 4; cz <= max.z >> 4; cz++) chunks.push({ cx, cz });
  }
  return chunks;
}

/** The box between two corners, given in either order. */
export function box(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): Box {
  return {
    min: { x: x0 < x1 ? x0 : x1, y: y0 < y1 ? y0 : y1, z: z0 < z1 ? z0 : z1 },
    max: { x: x0 < x1 ? x1 : x0, y: y0 < y1 ? y1 : y0, z: z0 < z1 ? z1 : z0 },
  };
}

/** The box of one block. */
export function boxAt(block: Position): Box {
  return { min: block, max: block };
}

export function growBox({ min, max }: Box, margin: number): Box {
  return box(min.x - margin, min.y - margin, min.z - margin, max.x + margin, max.y + margin, max.z + margin);
}

export function boxVolume({ min, max }: Box): number {
  return (max.x - min.x + 1) * (max.y - min.y + 1) * (max.z - min.z + 1);
}

/** Whether the block that holds a position, which may be fractional, is in the box. */
export function boxContains({ min, max }: Box, { x, y, z }: Position): boolean {
  return x >= min.x && x < max.x + 1 && y >= min.y && y < max.y + 1 && z >= min.z && z < max.z + 1;
}

export function blockOf({ x, y, z }: Position): Position {
  return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
}

export function sameBlock(a: Position, b: Position): boolean {
  return (
    Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y) && Math.floor(a.z) === Math.floor(b.z)
  );
}

/** Where an entity's feet are when it stands in the middle of a block. */
export function standingIn({ x, y, z }: Position): Position {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y), z: Math.floor(z) + 0.5 };
}

export function flatDistance(a: Column, b: Column): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
