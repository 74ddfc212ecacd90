import type { Files } from "./zip";

/** The files of both packs, with paths that start inside each. */
export interface Packs {
  readonly behavior: Files;
  readonly resource: Files;
}

/** The files of both packs, named as in the source tree: `behavior_pack/items/key.json`. */
export function filesBySourcePath({ behavior, resource }: Packs): Files {
  return new Map([...filesInFolder("behavior_pack", behavior), ...filesInFolder("resource_pack", resource)]);
}

export function filesInFolder(folder: string, files: Files): Files {
  return new Map([...files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}
