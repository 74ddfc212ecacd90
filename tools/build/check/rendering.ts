import type { Problem } from "../../input-error";
import { identifiersIn } from "./definitions";
import { dig, problemAt, type Field, type PackContent } from "./documents";

const MAX_BLOCK_PIXELS = 30;

type Triple = readonly [number, number, number];
const AXES = [0, 1, 2] as const;

const valuesOf = (value: unknown): unknown[] => Object.values(value ?? {});

function cubesOf(model: unknown): { origin: Triple; size: Triple; uv: unknown }[] {
  return valuesOf(dig(model, "bones")).flatMap((bone) => valuesOf(dig(bone, "cubes")) as never[]);
}

/** Rotated cubes are measured as if they were not. */
function oversize(model: Field): Problem[] {
  const cubes = cubesOf(model.value);
  const extents = AXES.map(
    (axis) =>
      Math.max(...cubes.map(({ origin, size }) => origin[axis] + size[axis])) -
      Math.min(...cubes.map(({ origin }) => origin[axis])),
  );
  return Math.max(...extents) > MAX_BLOCK_PIXELS
    ? [problemAt(model, `it spans ${extents.join(" x ")} pixels, and a block's model at most ${MAX_BLOCK_PIXELS}`)]
    : [];
}

function strayUvs(model: Field): Problem[] {
  const [width, height] = ["width", "height"].map((side) => Number(dig(model.value, "description", `texture_${side}`)));
  return cubesOf(model.value).flatMap(({ size: [x, y, z], uv }) => {
    if (!Array.isArray(uv)) return [];
    const [u, v] = uv as [number, number];
    const leaves = u + 2 * (x + z) > Number(width) || v + y + z > Number(height);
    return leaves ? [problemAt(model, `the cube with uv ${u}, ${v} runs off its texture`)] : [];
  });
}

/** Vanilla armour has one attachable for mobs, and one that follows the shape of a player's skin. */
function bareArmour(content: PackContent): Problem[] {
  const attachables = identifiersIn(content, "resource_pack/attachables/").map(({ value }) => value);
  return content.select("behavior_pack/items/", /\/minecraft:wearable\/slot$/).flatMap((slot) => {
    if (!String(slot.value).startsWith("slot.armor.")) return [];
    const id = String(dig(content.documents.get(slot.file), "minecraft:item", "description", "identifier"));
    return [id, `${id}.player`]
      .filter((wanted) => !attachables.includes(wanted))
      .map((wanted) => problemAt(slot, `there is no attachable ${wanted} to show it worn`));
  });
}

/** Things that load and are then not drawn, or drawn wrong. */
export function checkRendering(content: PackContent): Problem[] {
  const models = content.select("resource_pack/models/", /^minecraft:geometry\/\d+$/);
  const ofBlocks = content
    .select("behavior_pack/blocks/", /\/minecraft:geometry(\/identifier)?$/)
    .map(({ value }) => value);
  return [
    ...models.filter(({ value }) => ofBlocks.includes(dig(value, "description", "identifier"))).flatMap(oversize),
    ...models.flatMap(strayUvs),
    ...bareArmour(content),
  ];
}
