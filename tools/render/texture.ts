import { mixed, type Rgb } from "./colour";

export type Texel = Rgb | readonly [red: number, green: number, blue: number, alpha: number];

/** Gives the texel in column `u` of row `v`, counted from the top left; nothing for a hole. */
export type Pattern = (u: number, v: number) => Texel | undefined;

export class Texture {
  /** The average of what is not a hole. Distant faces fade to it, so that they do not shimmer. */
  readonly mean: Rgb;
  readonly opaque: boolean;
  /** The average alpha. */
  readonly coverage: number;
  private readonly texels: (Texel | undefined)[] = [];

  constructor(
    pattern: Pattern,
    readonly size = 16,
  ) {
    for (let v = 0; v < size; v++) for (let u = 0; u < size; u++) this.texels.push(pattern(u, v));
    const drawn = this.texels.filter((texel) => texel !== undefined);
    this.mean = drawn.reduce<Rgb>((mean, texel, count) => mixed(mean, texel as Rgb, 1 / (count + 1)), [0, 0, 0]);
    this.coverage = drawn.reduce((sum, texel) => sum + alphaOf(texel), 0) / this.texels.length;
    this.opaque = this.coverage === 1;
  }

  /** `u` and `v` run from 0 to 1. */
  at(u: number, v: number): Texel | undefined {
    const last = this.size - 1;
    return this.texels[Math.min(last, (v * this.size) | 0) * this.size + Math.min(last, (u * this.size) | 0)];
  }
}

export function alphaOf(texel: Texel): number {
  return texel.length === 4 ? texel[3] : 1;
}
