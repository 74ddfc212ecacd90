import { PNG } from "pngjs";
import { InputError } from "../input-error";

export interface PixelArt {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. */
  readonly data: Uint8Array;
}

/** Reads art: lines `X #rrggbb[aa]` give the palette, then come a blank line and rows of letters. `.` is transparent. */
export function parsePixels(file: string, source: string): PixelArt {
  const lines = source.trimEnd().split(/\r?\n/);
  const refuse = (index: number, cause: string, fix: string): InputError =>
    new InputError({ file, place: `line ${index + 1}`, cause, fix });
  const gap = lines.findIndex((line) => line.trim() === "");
  if (gap < 0) throw refuse(lines.length - 1, "there are no rows", "Put a blank line between the palette and the rows");

  const palette = new Map<string, Uint8Array>([[".", new Uint8Array(4)]]);
  for (const [index, line] of lines.slice(0, gap).entries()) {
    const [, letter, colour, alpha = "ff"] = /^(\S) +#([\da-f]{6})([\da-f]{2})?\s*$/iu.exec(line) ?? [];
    if (!letter) throw refuse(index, "this is not a palette line", "Write it as X #rrggbb or X #rrggbbaa");
    if (palette.has(letter)) throw refuse(index, `${letter} already has a colour`, "Choose another letter");
    palette.set(letter, Buffer.from(colour + alpha, "hex"));
  }

  const rows = lines.slice(gap + 1).map((line) => [...line.trimEnd()]);
  const width = rows[0]?.length ?? 0;
  const data = new Uint8Array(width * rows.length * 4);
  for (const [y, row] of rows.entries()) {
    const line = gap + 1 + y;
    if (row.length !== width) throw refuse(line, `this row is ${row.length} wide`, `Make it ${width}, like the first`);
    for (const [x, letter] of row.entries()) {
      const colour = palette.get(letter);
      if (!colour) throw refuse(line, `${letter} has no colour`, "Add it to the palette");
      data.set(colour, (y * width + x) * 4);
    }
  }
  return { width, height: rows.length, data };
}

/** Each pixel becomes a square of `scale` pixels a side. */
export function pngBytes({ width, height, data }: PixelArt, scale = 1): Uint8Array {
  const png = new PNG({ width: width * scale, height: height * scale });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const from = (Math.floor(y / scale) * width + Math.floor(x / scale)) * 4;
      png.data.set(data.subarray(from, from + 4), (y * png.width + x) * 4);
    }
  }
  return new Uint8Array(PNG.sync.write(png));
}
