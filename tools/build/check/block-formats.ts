import type { Problem } from "../../input-error";
import { dig, problemAt, type PackContent } from "./documents";

/** The first format that has each component without an experiment, from the Bedrock Wiki's block format history. */
const STABLE_FROM: Record<string, string> = {
  "minecraft:transformation": "1.19.80",
  "minecraft:entity_fall_on": "1.21.10",
  "minecraft:tick": "1.21.10",
  "minecraft:redstone_conductivity": "1.21.40",
  "minecraft:item_visual": "1.21.60",
  "minecraft:liquid_detection": "1.21.60",
  "minecraft:movable": "1.21.100",
  "minecraft:random_offset": "1.21.100",
  "minecraft:leashable": "1.26.0",
};
const SCRIPT_COMPONENTS_FROM = "1.21.90";

/** A block is read by the rules of its own `format_version`, however new the game is. */
export function checkBlockFormats(content: PackContent): Problem[] {
  return content.select("behavior_pack/blocks/", /\/components\/[^/]+$/).flatMap((field) => {
    const needed = /^(minecraft|tag):/.test(field.key) ? STABLE_FROM[field.key] : SCRIPT_COMPONENTS_FROM;
    const format = String(dig(content.documents.get(field.file), "format_version"));
    return needed && format.localeCompare(needed, "en", { numeric: true }) < 0
      ? [problemAt(field, `${field.key} needs format_version ${needed} or later, and this file has ${format}`)]
      : [];
  });
}
