import { NAMESPACE, ownId } from "../../scripts/core/base/ids";
import { jsonBytes, type Files } from "./zip";

function textureData(resources: Files, folder: string): Record<string, { textures: string }> {
  const prefix = `textures/${NAMESPACE}/adventure/${folder}/`;
  const paths = [...resources.keys()].filter((path) => path.startsWith(prefix) && path.endsWith(".png")).sort();
  return Object.fromEntries(
    paths
      .map((path) => path.slice(0, -".png".length))
      .map((textures) => [ownId(textures.slice(prefix.length)), { textures }]),
  );
}

/** Gives each of our item and block textures the short name `maze_escape:NAME`. */
export function atlasFiles(resources: Files): Files {
  const atlas = (name: string, folder: string): object => ({
    resource_pack_name: NAMESPACE,
    texture_name: name,
    texture_data: textureData(resources, folder),
  });
  return new Map([
    ["textures/item_texture.json", jsonBytes(atlas("atlas.items", "items"))],
    [
      "textures/terrain_texture.json",
      jsonBytes({ padding: 8, num_mip_levels: 4, ...atlas("atlas.terrain", "blocks") }),
    ],
  ]);
}
