import { PNG } from "pngjs";
import { toByte, type Rgb } from "./colour";

export class Picture {
  private readonly png: PNG;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`A picture cannot be ${width} by ${height} pixels.`);
    }
    this.png = new PNG({ width, height });
  }

  /** Pixels outside the picture are dropped. */
  set(x: number, y: number, colour: Rgb): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { data } = this.png;
    const offset = (y * this.width + x) * 4;
    data[offset] = toByte(colour[0]);
    data[offset + 1] = toByte(colour[1]);
    data[offset + 2] = toByte(colour[2]);
    data[offset + 3] = 255;
  }

  fill(left: number, top: number, width: number, height: number, colour: Rgb): void {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.set(x, y, colour);
  }

  toPng(): Buffer {
    return PNG.sync.write(this.png, { colorType: 2, filterType: 1, deflateLevel: 6, deflateStrategy: 0 });
  }
}
