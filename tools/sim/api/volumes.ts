import type * as mc from "@minecraft/server";
import type { Binding } from "../script/install-bindings";
import { View } from "../script/script-classes";
import { contains, floored, plus, spanOf } from "../world/vectors";
import { BoxVolume, cellsOf, ListVolume, type Volume } from "../world/volumes";
import { bind, field } from "./host-types";

const keyOf = ({ x, y, z }: mc.Vector3): string => `${Math.floor(x)} ${Math.floor(y)} ${Math.floor(z)}`;

export const VOLUME_BINDINGS: readonly Binding[] = [
  bind<mc.BlockVolumeBase, Volume>("BlockVolumeBase", {
    getCapacity: ({ size }) => size,
    getMin: ({ bounds }) => bounds.min,
    getMax: ({ bounds }) => bounds.max,
    getSpan: ({ bounds }) => spanOf(bounds),
    getBlockLocationIterator: (volume) => new View("BlockLocationIterator", cellsOf(volume).values()),
    isInside: (volume, location) =>
      volume instanceof BoxVolume
        ? contains(volume.bounds, location)
        : volume.cells.some((cell) => keyOf(cell) === keyOf(location)),
    translate(volume, delta) {
      if (volume instanceof ListVolume) volume.cells = volume.cells.map((cell) => floored(plus(cell, delta)));
      else Object.assign(volume, { from: plus(volume.from, delta), to: plus(volume.to, delta) });
    },
  }),
  bind<mc.BlockVolume, BoxVolume>(
    "BlockVolume",
    { from: field("from"), to: field("to") },
    { construct: (from: mc.Vector3, to: mc.Vector3) => new BoxVolume(floored(from), floored(to)) },
  ),
  bind<mc.ListBlockVolume, ListVolume>(
    "ListBlockVolume",
    {
      add: (volume, cells) =>
        void (volume.cells = [
          ...new Map([...volume.cells, ...cells].map((cell) => [keyOf(cell), floored(cell)])).values(),
        ]),
      remove(volume, cells) {
        const removed = new Set(cells.map(keyOf));
        volume.cells = volume.cells.filter((cell) => !removed.has(keyOf(cell)));
      },
    },
    { construct: (cells: mc.Vector3[]) => new ListVolume(cells.map(floored)) },
  ),
  { className: "BlockLocationIterator", members: { next: (cells: Iterator<mc.Vector3>) => cells.next() } },
];
