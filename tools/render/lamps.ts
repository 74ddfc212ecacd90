import type { BlockSpec } from "../../scripts/core/voxel/block";
import type { Rgb } from "./colour";

const WARM_LIGHT: Rgb = [1, 0.7, 0.38];
export const WHITE_LIGHT: Rgb = [1, 0.92, 0.78];

const LEVELS: readonly (readonly [RegExp, number])[] = [
  [/^unlit/, 0],
  [/redstone_torch|glow_lichen|ender_chest|enchanting/, 7],
  [/^soul_(torch|lantern|fire|campfire)|crying/, 10],
  [/torch$|end_rod|berries$/, 14],
  [/lantern|glowstone|shroomlight|froglight|lava$|^fire$|campfire|beacon|conduit|^lit_(pumpkin|redstone_lamp)/, 15],
  [/^lit_.*(furnace|smoker)/, 13],
  [/^lit_/, 9],
  [/catalyst|amethyst_cluster/, 5],
  [/^magma/, 3],
];

/** The light level that a vanilla block gives off. */
export function lampLevel(name: string, states: BlockSpec["states"]): number {
  if (name.startsWith("light_block_")) return Number(name.slice("light_block_".length));
  if (states["extinguished"]) return 0;
  if (name.endsWith("candle")) return states["lit"] ? 3 * (Number(states["candles"] ?? 0) + 1) : 0;
  if (name.endsWith("bulb")) {
    const age = ["exposed", "weathered", "oxidized"].findIndex((word) => name.includes(word));
    return states["lit"] ? (age < 0 ? 15 : 12 - 4 * age) : 0;
  }
  return LEVELS.find(([names]) => names.test(name))?.[1] ?? 0;
}

export function lampColour(name: string): Rgb {
  if (/soul|sea_lantern|beacon|verdant/.test(name)) return [0.66, 0.92, 0.95];
  return /light_block|end_rod|froglight/.test(name) ? WHITE_LIGHT : WARM_LIGHT;
}
