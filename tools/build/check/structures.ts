import * as nbt from "prismarine-nbt";
import * as v from "valibot";
import type { Problem } from "../../input-error";
import { blockProblem, vanillaBlock } from "../../vanilla";
import { MAX_STRUCTURE_SIZE } from "../mcstructure";
import type { Definitions } from "./definitions";
import type { PackContent } from "./documents";

const side = (max: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(1), v.maxValue(max));
const PaletteEntry = v.object({
  name: v.string(),
  states: v.record(v.string(), v.union([v.string(), v.number()])),
  version: v.number(),
});
const Structure = v.object({
  format_version: v.literal(1),
  size: v.strictTuple([side(MAX_STRUCTURE_SIZE.x), side(MAX_STRUCTURE_SIZE.y), side(MAX_STRUCTURE_SIZE.z)]),
  structure_world_origin: v.strictTuple([v.number(), v.number(), v.number()]),
  structure: v.object({
    block_indices: v.strictTuple([v.custom<number[]>(Array.isArray), v.custom<number[]>(Array.isArray)]),
    palette: v.object({ default: v.object({ block_palette: v.array(PaletteEntry) }) }),
  }),
});

function paletteProblem(
  { name, states }: v.InferOutput<typeof PaletteEntry>,
  definitions: Definitions,
): string | undefined {
  if (definitions.ownIds("block").has(name)) return undefined;
  // A file stores true and false as 1 and 0.
  const isSwitch = (state: string): boolean => typeof vanillaBlock(name)?.defaults[state] === "boolean";
  const typed = Object.entries(states).map(([state, value]) => [state, isSwitch(state) ? value === 1 : value] as const);
  return blockProblem(name, Object.fromEntries(typed));
}

function structureCauses(bytes: Uint8Array, definitions: Definitions): string[] {
  let content: unknown;
  try {
    content = nbt.simplify(nbt.parseUncompressed(Buffer.from(bytes), "little"));
  } catch {
    return ["this is not uncompressed little-endian NBT"];
  }
  const parsed = v.safeParse(Structure, content);
  if (!parsed.success) return parsed.issues.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`);
  const { size, structure } = parsed.output;
  const palette = structure.palette.default.block_palette;
  const cells = size[0] * size[1] * size[2];
  return [
    ...structure.block_indices.flatMap((indices) => {
      if (indices.length !== cells) return [`a layer has ${indices.length} cells, but its size makes ${cells}`];
      return indices.every((index) => index >= -1 && index < palette.length) ? [] : ["a cell is outside the palette"];
    }),
    ...palette.flatMap((entry) => paletteProblem(entry, definitions) ?? []),
  ];
}

export function checkStructures(content: PackContent, definitions: Definitions): Problem[] {
  return [...content.files]
    .filter(([file]) => file.endsWith(".mcstructure"))
    .flatMap(([file, bytes]) => {
      const misplaced = file.startsWith("behavior_pack/structures/")
        ? []
        : ["the game looks only in behavior_pack/structures"];
      return [...misplaced, ...structureCauses(bytes, definitions)].map((cause) => ({ file, cause }));
    });
}
