/** Writes `lib`, which holds what package.json publishes: the tool and the API. npm runs it before packing. */
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ENGINE_MODULES } from "../build/manifests";
import { PACKAGE, PACKAGE_ROOT } from "../package-root";

/** Node 20 cannot `require` these, so they go inside the tool. */
const ES_MODULES_ONLY = ["@minecraft/math", "@minecraft/vanilla-data"];
const common = { absWorkingDir: PACKAGE_ROOT, bundle: true, logLevel: "warning" } as const;

function buildTool(): void {
  const { metafile } = buildSync({
    ...common,
    entryPoints: ["tools/cli/main.ts"],
    outfile: "lib/cli.cjs",
    platform: "node",
    target: "node20",
    banner: { js: "#!/usr/bin/env node" },
    external: [...Object.keys({ ...PACKAGE.dependencies, ...PACKAGE.devDependencies })].filter(
      (name) => !ES_MODULES_ONLY.includes(name),
    ),
    metafile: true,
  });
  const needed = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  const absent = needed.filter(
    (path) => !isBuiltin(path) && !((/^(@[^/]+\/)?[^/]+/.exec(path)?.[0] as string) in PACKAGE.dependencies),
  );
  if (absent.length > 0) throw new Error(`The tool imports ${absent.join(", ")}, which must be in "dependencies".`);
}

function buildApi(): void {
  const entry = "scripts/api/index.ts";
  buildSync({
    ...common,
    entryPoints: [entry],
    outfile: "lib/api.mjs",
    format: "esm",
    target: "es2022",
    external: ENGINE_MODULES,
  });
  const compiler = require.resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [compiler, "-p", "tools/release/tsconfig.api.json"], {
    cwd: PACKAGE_ROOT,
    stdio: ["ignore", 2, 2],
  });
}

rmSync(join(PACKAGE_ROOT, "lib"), { recursive: true, force: true });
buildTool();
chmodSync(join(PACKAGE_ROOT, "lib/cli.cjs"), 0o755);
buildApi();
