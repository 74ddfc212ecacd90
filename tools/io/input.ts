import { readFileSync, statSync } from "node:fs";
import { explainFileError, InputError } from "../input-error";

const MEGABYTE = 1024 * 1024;

/** Reads a file that the user named, and refuses an oversize one before reading it. */
export function readInput(file: string, maxMegabytes = 8): Uint8Array {
  try {
    if (statSync(file).size > maxMegabytes * MEGABYTE) {
      throw new InputError({ file, cause: `the file is larger than ${maxMegabytes} MB`, fix: "Use a smaller one" });
    }
    return new Uint8Array(readFileSync(file));
  } catch (error) {
    throw explainFileError(error, file);
  }
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
}
