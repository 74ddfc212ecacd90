/**
 * `npm run api` writes `lib`, which is `maze-escape/api` as JavaScript and declarations; `--check` only compares.
 * The folder is committed so that an install from a git URL needs no build step.
 */
import { existsSync, readFileSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { buildSync } from "esbuild";
import ts from "typescript";
import { bytesText, textBytes, type Files } from "../build/zip";
import { writeOutputs } from "../io/output";
import { report } from "../io/progress";
import { PACKAGE_ROOT } from "../package-root";

const SCRIPTS = join(PACKAGE_ROOT, "scripts");
const ENTRY = join(SCRIPTS, "api/index.ts");
const LIB = join(PACKAGE_ROOT, "lib");
const NOTICE = "// Generated from scripts/api by `npm run api`.\n";

function javascript(): string {
  const options = { bundle: true, format: "esm", target: "es2022", packages: "external", write: false } as const;
  return buildSync({ ...options, absWorkingDir: PACKAGE_ROOT, entryPoints: [ENTRY] }).outputFiles[0]?.text ?? "";
}

/** The entry's declarations, and those that they import. */
function declarations(): [path: string, text: string][] {
  const all = new Map<string, string>();
  ts.createProgram([ENTRY], { declaration: true, emitDeclarationOnly: true, strict: true, types: [] }).emit(
    undefined,
    (file, text) => all.set(relative(SCRIPTS, file).replaceAll("\\", "/"), text),
  );
  const needed = new Set(["api/index.d.ts"]);
  for (const path of needed) {
    for (const { fileName } of ts.preProcessFile(all.get(path) as string).importedFiles) {
      if (fileName.startsWith(".")) needed.add(posix.join(posix.dirname(path), `${fileName}.d.ts`));
    }
  }
  return [...needed].map((path) => [`types/${path}`, all.get(path) as string]);
}

const files: Files = new Map(
  [["api.mjs", javascript()] as const, ...declarations()].map(([path, text]) => [path, textBytes(NOTICE + text)]),
);
const isCurrent = ([path, bytes]: [string, Uint8Array]): boolean =>
  existsSync(join(LIB, path)) && readFileSync(join(LIB, path), "utf8").replaceAll("\r\n", "\n") === bytesText(bytes);

if (!process.argv.includes("--check")) {
  writeOutputs([[LIB, files]]);
} else if (![...files].every(isCurrent)) {
  report("error: lib is older than scripts/api. Run npm run api, and commit the result.");
  process.exitCode = 1;
}
