import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package-root";
import { parsePixels, pngBytes } from "./pixels";
import { textBytes, type Files } from "./zip";

const ICON_SIZE = 256;

function packFile(folder: string, path: string): [string, Uint8Array] {
  const bytes = readFileSync(join(PACKAGE_ROOT, folder, path));
  // Git may check text out with CRLF, which must not change the build.
  if (path.endsWith(".json")) return [path, textBytes(bytes.toString().replaceAll("\r\n", "\n"))];
  if (!path.endsWith(".pixels")) return [path, new Uint8Array(bytes)];
  const picture = parsePixels(`${folder}/${path}`, bytes.toString());
  const scale = path === "pack_icon.pixels" ? Math.ceil(ICON_SIZE / picture.width) : 1;
  return [path.replace(/pixels$/, "png"), pngBytes(picture, scale)];
}

/** The files of one of the two pack folders, with art turned into PNG and without hidden files. */
export function sourceFiles(folder: string): Files {
  const root = join(PACKAGE_ROOT, folder);
  if (!existsSync(root)) return new Map();
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !/(^|\/)(\.|Thumbs\.db$)/.test(path) && statSync(join(root, path)).isFile());
  return new Map(paths.sort().map((path) => packFile(folder, path)));
}
