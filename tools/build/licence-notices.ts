import type { Metafile } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../package-root";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** A package without a licence file gives its notice at the top of its source. */
function noticeOf(folder: string, source: string): string {
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { name: string };
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const notice = file
    ? readFileSync(join(folder, file), "utf8")
    : /^(\/\/.*\r?\n)+/.exec(readFileSync(source, "utf8"))?.[0];
  if (!notice) throw new Error(`${name} is bundled, but has no licence notice to go with it.`);
  return `${name}\n\n${notice.replace(/^\/\/ ?|\r/gm, "").trim()}`;
}

/** The notices that the libraries in a bundle ask to be shipped with, as a comment; empty if it has none. */
export function licenceNotices({ outputs }: Metafile): string {
  const notices = new Map<string, string>();
  for (const [path, { bytesInOutput }] of Object.values(outputs).flatMap(({ inputs }) => Object.entries(inputs))) {
    const source = resolve(PACKAGE_ROOT, path);
    const folder = PACKAGE_FOLDER.exec(source.replaceAll("\\", "/"))?.[0];
    // An installed copy of this package lies in a node_modules folder itself.
    if (!folder || bytesInOutput === 0 || resolve(folder) === resolve(PACKAGE_ROOT) || notices.has(folder)) continue;
    notices.set(folder, noticeOf(folder, source));
  }
  return notices.size === 0 ? "" : `/* Bundled libraries\n\n${[...notices.values()].sort().join("\n\n")}\n*/\n`;
}
