import type { TerrainKind } from "../options";
import type { Palette } from "../packs/palette";

/** The y of the top block of flat ground, and of the sea's surface. */
export const GROUND_Y = 63;
const SEA_FLOOR_Y = 48;
const MIN_Y = -64;
const HEIGHT = 384;

function surfaceY(kind: TerrainKind, seed: number, x: number, z: number): number {
  if (kind !== "hilly") return kind === "flat" ? GROUND_Y : SEA_FLOOR_Y;
  return (
    GROUND_Y + 6 + Math.round(4 * Math.sin(x / 11 + seed) + 4 * Math.cos(z / 13 + seed * 2) + 2 * Math.sin((x + z) / 7))
  );
}

/** Fills an Overworld chunk: stone under soil, with water up to sea level. */
export function generateOverworld(
  cells: Uint16Array,
  palette: Palette,
  kind: TerrainKind,
  seed: number,
  chunkX: number,
  chunkZ: number,
): void {
  const names = ["bedrock", "stone", "dirt", "grass_block", "sand", "water"];
  const [bedrock = 0, stone = 0, dirt = 0, grass = 0, sand = 0, water = 0] = names.map(
    (name) => palette.resolve(name).index,
  );
  for (let column = 0; column < 256; column++) {
    const base = column * HEIGHT - MIN_Y;
    const top = surfaceY(kind, seed, chunkX * 16 + (column >> 4), chunkZ * 16 + (column & 15));
    cells.fill(stone, base + MIN_Y, base + top - 3).fill(dirt, base + top - 3, base + top);
    cells.fill(water, base + top + 1, base + GROUND_Y + 1);
    cells[base + MIN_Y] = bedrock;
    cells[base + top] = top < GROUND_Y ? sand : grass;
  }
}
