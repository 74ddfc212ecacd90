import { execFileSync } from "node:child_process";

interface Tile {
  readonly file: string;
  readonly offset: readonly number[];
}

// nbtify is an ES module only, which jest can't load.
const READER = `
import { readFileSync } from "node:fs";
import { read } from "nbtify";
const tiles = [];
for (const file of process.argv.slice(1)) {
  const { size, structure } = (await read(readFileSync(file), { endian: "little", compression: null })).data;
  const palette = structure.palette.default.block_palette;
  const solid = structure.block_indices[0].map((index) => (palette[Number(index)].name === "minecraft:air" ? 0 : 1));
  tiles.push({ size: size.map(Number), solid: solid.join("") });
}
console.log(JSON.stringify(tiles));`;

/** Each cell's walls as `trbl` letters. Throws on a hole in the floor, a cluttered cell or a wall with a gap in it. */
export function wallsInStructures(tiles: readonly Tile[]): string[][] {
  const output = execFileSync(process.execPath, [
    "--input-type=module",
    "-e",
    READER,
    ...tiles.map(({ file }) => file),
  ]);
  const contents = JSON.parse(String(output)) as { size: number[]; solid: string }[];
  const solid = new Set<string>();
  let [width, depth] = [0, 0];
  contents.forEach(({ size: [sizeX = 0, sizeY = 0, sizeZ = 0], solid: blocks }, tile) => {
    const [x0 = 0, , z0 = 0] = tiles[tile]!.offset;
    [width, depth] = [Math.max(width, x0 + sizeX), Math.max(depth, z0 + sizeZ)];
    [...blocks].forEach((block, index) => {
      const [x, y, z] = [Math.floor(index / sizeZ / sizeY), Math.floor(index / sizeZ) % sizeY, index % sizeZ];
      if (block === "1") solid.add(`${x0 + x} ${y} ${z0 + z}`);
    });
  });
  const isFilled = (xs: number[], ys: number[], zs: number[]): boolean => {
    const blocks = xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => solid.has(`${x} ${y} ${z}`))));
    if (new Set(blocks).size > 1) throw new Error(`Partly filled: x ${xs}, y ${ys}, z ${zs}`);
    return blocks[0]!;
  };
  return Array.from({ length: (depth - 1) / 4 }, (_, r) =>
    Array.from({ length: (width - 1) / 4 }, (_, c) => {
      const [x, z, ys] = [4 * c, 4 * r, [1, 2, 3]];
      const [xs, zs] = [
        [x + 1, x + 2, x + 3],
        [z + 1, z + 2, z + 3],
      ];
      if (!isFilled([x, ...xs], [0], [z, ...zs]) || isFilled(xs, ys, zs)) throw new Error(`Cell ${r}, ${c} is no room`);
      const walls = [
        isFilled(xs, ys, [z]),
        isFilled([x + 4], ys, zs),
        isFilled(xs, ys, [z + 4]),
        isFilled([x], ys, zs),
      ];
      return [..."trbl"].filter((_, side) => walls[side]).join("");
    }),
  );
}
