import type { BlockSpec } from "../../scripts/core/voxel/block";
import type { Rgb } from "./colour";
import { lampColour, lampLevel, WHITE_LIGHT } from "./lamps";
import { vanillaMaterial } from "./materials";
import { ownBlockArt } from "./own-blocks";
import { flat, overlaid } from "./patterns";
import { joinsNeighbours, vanillaParts, type Joins, type Part } from "./shapes";
import { Texture, type Pattern } from "./texture";

/** How one block is drawn. */
export interface Look {
  readonly form: "none" | "cube" | "parts" | "plant";
  readonly parts: readonly Part[];
  /** West, east, down, up, north, south. */
  readonly faces: readonly Texture[];
  /** Whether it fills its cell and stops all light. */
  readonly solid: boolean;
  readonly joins: boolean;
  readonly water: boolean;
  readonly lampLevel: number;
  readonly lampColour: Rgb;
}

export const NOTHING: Look = {
  form: "none",
  parts: [],
  faces: [],
  solid: false,
  joins: false,
  water: false,
  lampLevel: 0,
  lampColour: WHITE_LIGHT,
};

const INVISIBLE = /^(air|barrier|structure_void|light_block_\d+)$/;
/** A block that we cannot draw stands out, instead of passing for another. */
const UNKNOWN: Pattern = overlaid(flat(0xff00d0), flat(0x202020), (u, v) => (u + v) % 8 < 3);

const facesByName = new Map<string, { side: Texture; top: Texture; plant: boolean }>();

function texturesOf(name: string): { side: Texture; top: Texture; plant: boolean } {
  let textures = facesByName.get(name);
  if (!textures) {
    const material = vanillaMaterial(name) ?? { side: UNKNOWN };
    const side = new Texture(material.side);
    textures = { side, top: material.top ? new Texture(material.top) : side, plant: material.plant === true };
    facesByName.set(name, textures);
  }
  return textures;
}

function shaped(
  faces: Texture[],
  parts: readonly Part[] | undefined,
): Pick<Look, "form" | "parts" | "faces" | "solid"> {
  return {
    form: parts ? "parts" : "cube",
    parts: parts ?? [],
    faces,
    solid: !parts && faces.every((face) => face.opaque),
  };
}

export function lookOf({ id, states }: BlockSpec, joins: Joins = []): Look {
  const own = ownBlockArt(id, states);
  if (own) {
    const faces = own.faces.map((face) => (typeof face === "string" ? texturesOf(face).side : face));
    return { ...NOTHING, ...shaped(faces, own.parts), lampLevel: own.lampLevel };
  }
  const name = id.replace("minecraft:", "");
  const lit = { ...NOTHING, lampLevel: lampLevel(name, states), lampColour: lampColour(name) };
  if (INVISIBLE.test(name)) return name === "air" ? NOTHING : lit;
  const { side, top, plant } = texturesOf(name);
  const endAxis = states["pillar_axis"] ?? "y";
  const faces = ["x", "x", "y", "y", "z", "z"].map((axis) => (axis === endAxis ? top : side));
  if (plant) return { ...lit, form: "plant", faces };
  const parts = vanillaParts(name, states, joins);
  return { ...lit, ...shaped(faces, parts), joins: joinsNeighbours(name), water: name.endsWith("water") };
}
