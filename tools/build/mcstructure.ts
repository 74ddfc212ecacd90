import * as nbt from "prismarine-nbt";
import type { Position } from "../../scripts/core/base/coordinates";
import type { BlockSpec } from "../../scripts/core/voxel/block";
import { BlockGrid } from "../../scripts/core/voxel/grid";
import type { Plan } from "../../scripts/core/voxel/plan";
import { blockProblem, vanillaBlock, type StateValue } from "../vanilla";

export const MAX_STRUCTURE_SIZE: Position = { x: 64, y: 384, z: 64 };
const BLOCK_VERSION = 18168865;
const KEEP_WORLD_BLOCK = -1;

// prismarine-nbt's own tag types cannot express a list of lists.
type Tag = { type: string; value: unknown };
const compound = (value: Record<string, Tag>): Tag => ({ type: "compound", value });
const list = (type: string, value: unknown[]): Tag => ({ type: "list", value: { type, value } });
const int = (value: number): Tag => ({ type: "int", value });

function stateTag(value: StateValue): Tag {
  if (typeof value === "boolean") return { type: "byte", value: Number(value) };
  return typeof value === "number" ? int(value) : { type: "string", value };
}

function paletteEntry({ id, states }: BlockSpec): Record<string, Tag> {
  const problem = id.startsWith("minecraft:") && blockProblem(id, states);
  if (problem) throw new Error(`Cannot write a structure: ${problem}.`);
  const allStates = Object.entries({ ...vanillaBlock(id)?.defaults, ...states });
  return {
    name: { type: "string", value: id },
    states: compound(Object.fromEntries(allStates.map(([name, value]) => [name, stateTag(value)]))),
    version: int(BLOCK_VERSION),
  };
}

/** A `.mcstructure` file of everything within the source's bounds. A plan's fixtures are not stored. */
export function structureBytes(source: BlockGrid | Plan): Uint8Array {
  const { min, max } = source.bounds;
  const axes = ["x", "y", "z"] as const;
  const size = axes.map((axis) => max[axis] - min[axis] + 1);
  if (axes.some((axis) => max[axis] - min[axis] >= MAX_STRUCTURE_SIZE[axis])) {
    throw new Error(`A structure of ${size.join(" x ")} is larger than 64 x 384 x 64: cut it into tiles.`);
  }
  const grid = source instanceof BlockGrid ? source : new BlockGrid(source.bounds).apply(source);
  const blocks = Array.from(grid.cells);
  const liquids = new Array<number>(blocks.length).fill(KEEP_WORLD_BLOCK);
  const palette = compound({
    block_palette: list("compound", grid.palette.map(paletteEntry)),
    block_position_data: compound({}),
  });
  const root = compound({
    format_version: int(1),
    size: list("int", size),
    structure: compound({
      block_indices: list("list", [list("int", blocks).value, list("int", liquids).value]),
      entities: list("end", []),
      palette: compound({ default: palette }),
    }),
    structure_world_origin: list("int", [0, 0, 0]),
  });
  return new Uint8Array(nbt.writeUncompressed({ ...root, name: "" } as nbt.NBT, "little"));
}
