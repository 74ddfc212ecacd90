import { createNoise2D } from "simplex-noise";
import { clamp, type Position } from "../../scripts/core/base/coordinates";
import { hashFraction, seededRandom } from "../../scripts/core/base/random";
import { mixed, rgb, scaled, type Rgb } from "./colour";
import type { Ray } from "./ray";

export interface Sky {
  readonly zenith: Rgb;
  /** Also the colour of the fog. */
  readonly horizon: Rgb;
  readonly cloud?: Rgb;
  readonly stars?: true;
  /** A unit vector to the sun or the moon. */
  readonly sun: Position;
  readonly sunlight: Rgb;
  /** The light under an open sky, out of the sun. */
  readonly ambient: Rgb;
  /** The light where no other reaches. */
  readonly gloom: number;
  readonly lampStrength: number;
}

const HIGH_SUN = { x: 0.36, y: 0.9, z: 0.245 };

export const SKIES = {
  day: {
    zenith: rgb(0x4f8be0),
    horizon: rgb(0xc9dcee),
    cloud: [1.1, 1.1, 1.1],
    sun: HIGH_SUN,
    sunlight: [0.85, 0.74, 0.56],
    ambient: [0.48, 0.54, 0.64],
    gloom: 0.1,
    lampStrength: 1.3,
  },
  night: {
    zenith: rgb(0x070b1e),
    horizon: rgb(0x1e2a48),
    stars: true,
    sun: { ...HIGH_SUN, x: -HIGH_SUN.x },
    sunlight: [0.07, 0.1, 0.18],
    ambient: [0.05, 0.075, 0.15],
    gloom: 0.02,
    lampStrength: 1.6,
  },
  scorch: {
    zenith: rgb(0xd9803c),
    horizon: rgb(0xf2c890),
    sun: { x: 0.66, y: 0.62, z: 0.424 },
    sunlight: [0.78, 0.58, 0.38],
    ambient: [0.36, 0.28, 0.26],
    gloom: 0.08,
    lampStrength: 1.3,
  },
  indoors: {
    zenith: rgb(0x0c0d10),
    horizon: rgb(0x15171b),
    sun: HIGH_SUN,
    sunlight: [0, 0, 0],
    ambient: [0.16, 0.17, 0.2],
    gloom: 0.07,
    lampStrength: 1.7,
  },
} as const satisfies Record<string, Sky>;

export type SkyName = keyof typeof SKIES;
export const SKY_NAMES = Object.keys(SKIES) as SkyName[];

const noise = createNoise2D(seededRandom(1).fraction);

export function skyColour(sky: Sky, { dx, dy, dz }: Ray): Rgb {
  if (dy <= 0) return sky.horizon;
  let colour = mixed(sky.horizon, sky.zenith, 1 - (1 - dy) ** 3);
  if (sky.cloud) {
    const [u, v] = [dx / (dy + 0.15), dz / (dy + 0.15)];
    const cover = noise(u * 0.7, v * 0.7) + 0.4 * noise(u * 2, v * 2) + 0.18 * noise(u * 6, v * 6);
    colour = mixed(colour, sky.cloud, clamp(cover - 0.3, 0, 0.85) * Math.min(1, dy * 5));
  }
  if (sky.stars && hashFraction(0, Math.floor(dx * 330), Math.floor(dy * 330), Math.floor(dz * 330)) < 0.002) {
    colour = mixed(colour, [0.8, 0.85, 1], dy);
  }
  const alignment = Math.max(0, dx * sky.sun.x + dy * sky.sun.y + dz * sky.sun.z);
  return mixed(colour, scaled(sky.sunlight, 6), alignment > 0.9985 ? 1 : 0.08 * alignment ** 40);
}
