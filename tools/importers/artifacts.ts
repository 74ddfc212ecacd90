import type { Position } from "../../scripts/core/base/coordinates";
import { structureBytes } from "../build/mcstructure";
import type { Importable } from "./importable";
import { squareIcon } from "./pack/icon";
import { packBytes, type PackMessages } from "./pack/pack";

export interface Artifacts {
  readonly structures: readonly { readonly name: string; readonly offset: Position; readonly bytes: Uint8Array }[];
  readonly preview: Uint8Array;
  readonly pack: Uint8Array;
}

/** Everything that an import writes, in memory. `onProgress` gets the share that is done. */
export function makeArtifacts(
  importable: Importable,
  messages: PackMessages,
  onProgress: (done: number) => void = () => undefined,
): Artifacts {
  const tiles = importable.tiles();
  const structures = tiles.map(({ suffix, offset, draw }, index) => {
    onProgress((0.7 * index) / tiles.length);
    return { name: `${messages.offer.id}_${suffix}.mcstructure`, offset, bytes: structureBytes(draw()) };
  });
  const preview = importable.preview(true);
  onProgress(0.75);
  const pack = packBytes({
    ...messages,
    summary: importable.summary,
    structures: new Map(structures.map(({ name, bytes }) => [name, bytes])),
    icon: squareIcon(importable.preview(false)),
    time: Date.now(),
  });
  onProgress(1);
  return { structures, preview, pack };
}
