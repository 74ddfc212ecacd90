import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

function importGraph(root: string, folders: readonly string[]): Map<string, string[]> {
  const entryPoints = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /(?<!\.d|\.test|\.soak)\.ts$/.test(file))
      .map((file) => join(root, folder, file)),
  );
  // As a single entry, each file is linked once.
  const contents = entryPoints.map((file) => `import ${JSON.stringify(file)};`).join("");
  const { metafile } = buildSync({
    absWorkingDir: root,
    stdin: { contents, resolveDir: root },
    bundle: true,
    platform: "node",
    packages: "external",
    metafile: true,
    write: false,
    logLevel: "error",
  });
  return new Map(Object.entries(metafile.inputs).map(([file, { imports }]) => [file, imports.map(({ path }) => path)]));
}

/** Chains of run-time imports that lead back to their first file. Imports of types do not count. */
export function findImportCycles(root: string, folders: readonly string[]): string[] {
  const graph = importGraph(root, folders);
  const cycles: string[] = [];
  const finished = new Set<string>();
  const follow = (file: string, chain: readonly string[]): void => {
    if (chain.includes(file)) return void cycles.push([...chain.slice(chain.indexOf(file)), file].join(" -> "));
    if (finished.has(file)) return;
    for (const next of new Set(graph.get(file))) follow(next, [...chain, file]);
    finished.add(file);
  };
  for (const file of graph.keys()) follow(file, []);
  return cycles;
}
