import { hashFraction } from "../../scripts/core/base/random";
import { mixed, rgb, shaded, type Rgb } from "./colour";
import type { Pattern } from "./texture";

// Every pattern is 16 texels square and tiles.

const speck = (salt: number, u: number, v = 0): number => hashFraction(salt, u, v) - 0.5;

/** Smooth noise from -0.5 to 0.5 with blobs of about `cell` texels. */
function cloud(salt: number, u: number, v: number, cell = 4): number {
  const count = 16 / cell;
  const [x, y] = [Math.floor(u / cell), Math.floor(v / cell)];
  const [across, down] = [u / cell - x, v / cell - y];
  const row = (line: number): number =>
    speck(salt, x % count, line % count) * (1 - across) + speck(salt, (x + 1) % count, line % count) * across;
  return row(y) * (1 - down) + row(y + 1) * down;
}

const rim = (u: number, v: number): number => Math.min(u, v, 15 - u, 15 - v);

function toned(hex: number, tone: (u: number, v: number) => number | undefined, grain = 0.07): Pattern {
  const colour = rgb(hex);
  return (u, v) => {
    const factor = tone(u, v);
    return factor === undefined ? undefined : shaded(colour, factor + speck(hex, u, v) * grain);
  };
}

export const flat = (hex: number): Pattern => toned(hex, () => 1, 0.03);
export const grainy = (hex: number, grain = 0.2): Pattern => toned(hex, (u, v) => 1 + cloud(1, u, v) * 0.08, grain);
export const rock = (hex: number): Pattern =>
  toned(hex, (u, v) => 1 + cloud(hex, u, v) * 0.18 + speck(2, u >> 2, v) * 0.1);
export const strata = (hex: number): Pattern =>
  toned(hex, (u, v) => 1 + speck(3, (v + (u >> 3)) >> 1) * 0.14 + cloud(4, u, v) * 0.05);
export const polished = (hex: number): Pattern =>
  toned(hex, (u, v) => (u === 15 || v === 15 ? 0.8 : u === 0 || v === 0 ? 1.1 : 1 + cloud(hex, u, v) * 0.08), 0.04);
export const carved = (hex: number): Pattern => toned(hex, (u, v) => ([0, 3, 6].includes(rim(u, v)) ? 0.74 : 1.03));
export const plated = (hex: number): Pattern =>
  toned(hex, (u, v) => (rim(u, v) === 0 || (u % 11 === 2 && v % 11 === 2) ? 0.78 : 1.05 - (u + v) / 300), 0.03);
export const bark = (hex: number): Pattern => toned(hex, (u, v) => 1 + speck(5, u, (v + u * 5) >> 3) * 0.36);
export const ribbed = (hex: number): Pattern => toned(hex, (u) => (u % 4 === 0 ? 0.8 : 1.03));
export const rings = (hex: number): Pattern => toned(hex, (u, v) => (rim(u, v) === 0 ? 0.6 : 1 - (rim(u, v) % 2) / 7));
export const crate = (hex: number): Pattern => toned(hex, (u, v) => (rim(u, v) < 1 ? 0.55 : v % 5 === 0 ? 0.78 : 1));
export const grate = (hex: number): Pattern => toned(hex, (u, v) => (u % 4 > 1 && v % 4 > 1 ? undefined : 1));
export const cage = (hex: number): Pattern => toned(hex, (u, v) => (u % 5 === 0 || v % 5 === 0 ? 1 : undefined));
export const bars = (hex: number): Pattern =>
  toned(hex, (u, v) => (u % 4 === 3 ? 1.1 : u % 4 === 0 || v === 2 || v === 13 ? 0.8 : undefined));
export const rungs = (hex: number): Pattern =>
  toned(hex, (u, v) => ([2, 3, 12, 13].includes(u) ? 0.8 : v % 4 === 1 && u > 0 && u < 15 ? 1.05 : undefined));
export const links = (hex: number): Pattern => toned(hex, (_, v) => (v % 4 === 0 ? 0.55 : 1.1));
export const foliage = (hex: number): Pattern =>
  toned(hex, (u, v) => (speck(6, u, v) > 0.32 ? undefined : 1 + cloud(7, u, v, 2) * 0.55), 0.2);
export const creeper = (hex: number): Pattern =>
  toned(hex, (u, v) => (speck(8, u >> 1) + cloud(9, u, v, 2) * 1.3 > 0 ? 1 : undefined), 0.4);
export const web = (hex: number): Pattern =>
  toned(hex, (u, v) => (u === v || u === 15 - v || rim(u, v) % 3 === 2 ? 1 : undefined));

export function bricks(hex: number, width = 8, height = 4, mortar = 0.68): Pattern {
  return toned(hex, (u, v) => {
    const row = Math.floor(v / height);
    const along = (u + (row % 2) * (width / 2)) % 16;
    if (v % height === height - 1 || along % width === width - 1) return mortar;
    const bevel = v % height === 0 ? 0.07 : 0;
    return 1.02 + bevel + speck(10, Math.floor(along / width), row) * 0.12 + cloud(hex, u, v) * 0.12;
  });
}

export const planks = (hex: number): Pattern =>
  toned(hex, (u, v) => {
    const joint = u === ((v >> 2) * 7 + 3) % 16;
    return v % 4 === 3 ? 0.72 : joint ? 0.82 : 1.02 + speck(11, v >> 2) * 0.1 + speck(12, u >> 2, v) * 0.09;
  });

export const cobbles = (hex: number): Pattern =>
  toned(hex, (u, v) => {
    const stones = Array.from({ length: 9 }, (_, stone) => {
      const across = Math.abs(u - ((stone % 3) + 0.5 + speck(13, stone) * 0.8) * 5.33);
      const down = Math.abs(v - (Math.floor(stone / 3) + 0.5 + speck(14, stone) * 0.8) * 5.33);
      return { stone, distance: Math.hypot(Math.min(across, 16 - across), Math.min(down, 16 - down)) };
    }).sort((a, b) => a.distance - b.distance);
    const [nearest, next] = stones as [(typeof stones)[0], (typeof stones)[0]];
    return next.distance - nearest.distance < 0.7
      ? 0.7
      : 1.16 - nearest.distance * 0.05 + speck(15, nearest.stone) * 0.25;
  });

/** Draws `top` over `base` wherever `where` says so. */
export function overlaid(base: Pattern, top: Pattern, where: (u: number, v: number) => boolean): Pattern {
  return (u, v) => (where(u, v) ? top : base)(u, v);
}

export const mossy = (base: Pattern): Pattern =>
  overlaid(base, grainy(0x5d7440, 0.3), (u, v) => cloud(16, u, v) + speck(17, u, v) * 0.3 > 0.07);
export const flecked = (base: Pattern, hex: number, from = 0.22): Pattern =>
  overlaid(base, grainy(hex, 0.3), (u, v) => cloud(hex, u, v, 2) > from);
export const fringed = (base: Pattern, hex: number): Pattern =>
  overlaid(base, grainy(hex), (u, v) => v < 3.5 + speck(18, u) * 3);
export const cracked =
  (base: Pattern): Pattern =>
  (u, v) =>
    shaded(base(u, v) as Rgb, Math.abs(cloud(19, u, v, 8)) < 0.022 ? 0.6 : 0.96);
export const books: Pattern = (u, v) =>
  v % 8 === 0 || v % 8 === 7
    ? rgb(0x9c7c4c)
    : shaded(mixed(rgb(0xa8402f), rgb(0x2f6f8f), speck(20, u >> 1, v >> 3) + 0.5), u % 2 ? 0.7 : 1);

export const clear =
  (hex: number, alpha: number, ripple = 0): Pattern =>
  (u, v) => [...shaded(rgb(hex), 1 + cloud(21, u, (v * 2) % 16) * ripple), alpha];
export const glazing = (hex: number, alpha: number): Pattern =>
  overlaid(clear(hex, alpha), clear(hex, 0.85), (u, v) => rim(u, v) === 0 || (u + v === 8 && u > 2 && v > 2));

export const blades = (hex: number, height = 11): Pattern =>
  toned(hex, (u, v) =>
    (u + (v >> 3)) % 2 === 0 && 15 - v < height * (0.8 + speck(22, u) * 0.9) ? 1.2 - v / 40 : undefined,
  );
export const twigs = (hex: number): Pattern =>
  toned(hex, (u, v) => (v > 3 && [0, (15 - v) >> 1, 13 - v].includes(Math.abs(u - 8)) ? 1 : undefined));
export const shrub = (hex: number): Pattern =>
  overlaid(twigs(0x5c452a), foliage(hex), (u, v) => Math.hypot(u - 7.5, v - 8) < 6.5);
export const flower = (hex: number, stalk = 0x4c7d33): Pattern =>
  overlaid(
    toned(stalk, (u, v) => (v > 7 && (u === 8 || (v > 10 && Math.abs(u - 8) === 14 - v)) ? 1 : undefined)),
    grainy(hex),
    (u, v) => Math.hypot(u - 8, v - 6) < 2.4,
  );
