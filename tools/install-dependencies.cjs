// Runs before the npm scripts so that each works on a fresh clone, which is why it uses nothing but Node.
const { spawnSync } = require("node:child_process");
const { existsSync, lstatSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const process = require("node:process");
const { dependencies, devDependencies } = require("../package.json");

const root = join(module.path, "..");
const modules = join(root, "node_modules");

function isInstalled([name, version]) {
  const file = join(modules, name, "package.json");
  return existsSync(file) && JSON.parse(readFileSync(file, "utf8")).version === version;
}

const missing = Object.entries({ ...dependencies, ...devDependencies }).filter((entry) => !isInstalled(entry));
if (missing.length > 0 && lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
  // npm would empty a folder that other checkouts use.
  const names = missing.map((entry) => entry.join("@")).join(", ");
  process.stderr.write(`node_modules links to a folder that lacks ${names}. Install there, or remove the link.\n`);
  process.exitCode = 1;
} else if (missing.length > 0) {
  process.stderr.write("Installing dependencies...\n");
  // The options of the npm command that called us are inherited, so the harmful ones are switched off.
  const command =
    "npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run --loglevel=error";
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
