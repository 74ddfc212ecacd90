/** `npm run validate:mojang [-- FILE.mcaddon]`: runs Mojang's validator on a fresh build, or on the file. */
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { ADDON_FILE_NAME, buildAddon } from "../build/addon";
import { writeOutputs } from "../io/output";
import { report } from "../io/progress";
import { PACKAGE_ROOT } from "../package-root";
import { readVerdict, type MojangReport } from "./mojang-report";

const VALIDATOR_VERSION = "0.18.0";
const SUITES = ["all", "addon"];
const WORK = join(PACKAGE_ROOT, "out", "mojang");

/** It takes 300 MB, so it is not a dependency. */
function installValidator(): string {
  const folder = join(WORK, `creator-tools-${VALIDATOR_VERSION}`);
  const installed = join(folder, "node_modules/.package-lock.json");
  if (!existsSync(installed)) {
    report(`Fetching @minecraft/creator-tools ${VALIDATOR_VERSION}...`);
    mkdirSync(folder, { recursive: true });
    const options = "--prefix . --ignore-scripts --no-audit --no-fund --loglevel=error";
    execSync(`npm install ${options} @minecraft/creator-tools@${VALIDATOR_VERSION}`, { cwd: folder, stdio: "inherit" });
  }
  return join(folder, "node_modules/@minecraft/creator-tools/cli/index.mjs");
}

/** Node without sockets, and without a network at all where the system lets us make a namespace. */
function offlineNode(): string[] {
  const node = [process.execPath, "--require", join(PACKAGE_ROOT, "tools/ci/no-network.cjs")];
  return spawnSync("unshare", ["-rn", "true"]).status === 0 ? ["unshare", "-rn", ...node] : node;
}

function runSuite(validator: string, suite: string, addon: string): MojangReport {
  const folder = join(WORK, suite);
  rmSync(folder, { recursive: true, force: true });
  const [program, ...args] = [...offlineNode(), validator, "validate", suite, "--offline", "--threads", "1"];
  const { stdout, stderr } = spawnSync(program, [...args, "--if", addon, "-o", folder], {
    cwd: WORK,
    encoding: "utf8",
  });
  const file = existsSync(folder) && readdirSync(folder).find((name) => name.endsWith(".mcr.json"));
  if (!file) throw new Error(`The validator wrote no report:\n${stdout}${stderr}`);
  return JSON.parse(readFileSync(join(folder, file), "utf8")) as MojangReport;
}

async function validate(given: string | undefined): Promise<void> {
  const addon = given ? resolve(given) : join(WORK, ADDON_FILE_NAME);
  if (!given) writeOutputs([[addon, (await buildAddon()).bytes]]);
  const validator = installValidator();
  for (const suite of SUITES) {
    const { passed, expected, errors, warnings } = readVerdict(runSuite(validator, suite, addon));
    for (const warning of warnings) report(`warning: ${warning}`);
    for (const error of errors) report(`error: ${error}`);
    report(
      `Mojang's "${suite}" suite: ${passed} checks passed, ${errors.length} errors, ${warnings.length} warnings, ${expected} expected findings.`,
    );
    if (errors.length > 0 || passed === 0) process.exitCode = 1;
  }
}

void validate(process.argv[2]);
