import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { MAX_SIDE } from "../../scripts/core/games/story/model";
import { InputError } from "../input-error";
import type { Findings } from "./findings";
import { tileGrid, type FloorPlan } from "./floor-plan";
import type { Source } from "./importable";

const SIGNATURE = Buffer.from("\x89PNG", "latin1");
const FIRST_CHUNK = 8;
/** Sixteen-bit RGBA takes 8 bytes a pixel, and each interlaced line one more. */
const MAX_PIXEL_BYTES = MAX_SIDE * MAX_SIDE * 9;

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length));
}

/** Refuses a picture that is too large, or unpacks to more than it could need, before any memory goes to it. */
function checkedLength(file: Buffer, findings: Findings): number {
  const packed: Buffer[] = [];
  let at = FIRST_CHUNK;
  for (let type = ""; type !== "IEND";) {
    const data = file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
    type = file.toString("latin1", at + 4, at + 8);
    at += data.length + 12;
    if (type === "IDAT") packed.push(data);
    if (type !== "IHDR") continue;
    const [width, height] = [data.readUInt32BE(0), data.readUInt32BE(4)];
    if (width === 0 || height === 0) throw new Error("it has no pixels");
    if (width > MAX_SIDE || height > MAX_SIDE) {
      const cause = `the picture is ${width} by ${height} pixels, and the limit is ${MAX_SIDE} a side`;
      throw findings.fatal("", cause, "Scale it down, without smoothing, until each tile is one pixel");
    }
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: MAX_PIXEL_BYTES });
  return at;
}

function decode(bytes: Uint8Array, findings: Findings): PNG {
  const file = Buffer.from(bytes);
  try {
    return PNG.sync.read(file.subarray(0, checkedLength(file, findings)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw findings.fatal("", "the PNG picture is damaged or cut short", "Save it again");
  }
}

/** One pixel a tile, and dark is a wall. What is transparent counts as white. */
export function readPng(bytes: Uint8Array, { findings, options }: Source): FloorPlan {
  const { width, height, data } = decode(bytes, findings);
  const brightness = Array.from({ length: width * height }, (_, pixel) => {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(pixel * 4, pixel * 4 + 4);
    return 255 - ((255 - (0.299 * red + 0.587 * green + 0.114 * blue)) * alpha) / 255;
  });
  const unclear = brightness.findIndex((value) => value > 64 && value < 192);
  if (unclear >= 0) {
    const place = `row ${Math.floor(unclear / width)}, column ${unclear % width}`;
    findings.warn(
      place,
      "some pixels are neither dark nor light; those darker than mid-grey are walls",
      "Use black and white",
    );
  }
  const isWall = brightness.map((value) => value < 128 !== (options.open === 1));
  const hint = options.open === 1 ? undefined : "If the paths are dark in this picture, give --open 1";
  return { ...tileGrid(height, width, isWall), starts: [], goals: [], hint };
}
