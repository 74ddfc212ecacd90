import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { formatRow, type Row } from "./row";
import { SCENES } from "./scene-list";
import { QUIET_NODE_FLAGS } from "./script-timer";

const FAILED = 1;
const MISSED = 2;

/** Each scene has a process of its own. Undefined if it failed, which it has then explained. */
function runScene(name: string): Row[] | undefined {
  const args = [...process.execArgv, ...QUIET_NODE_FLAGS, join(__dirname, "run-scene.ts"), name];
  const { status, stdout } = spawnSync(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  return status === 0 ? (JSON.parse(stdout.toString()) as Row[]) : undefined;
}

function bench(named: readonly string[], { json, strict }: { json: boolean; strict: boolean }): void {
  for (const name of named.length > 0 ? named : Object.keys(SCENES)) {
    const rows = runScene(name);
    if (!rows) process.exitCode = FAILED;
    for (const row of rows ?? []) {
      if (!json) console.log(formatRow(row));
      else if (row.target !== null) console.log(JSON.stringify(row));
      if (strict && !row.met) process.exitCode ??= MISSED;
    }
  }
}

new Command("bench")
  .description("Measures the shipped add-on in QuickJS against its budgets. Engine time is modelled.")
  .addArgument(new Argument("[scenes...]", "all of them if none is named").choices(Object.keys(SCENES)))
  .option("--json", "print one object a line for each figure with a target: name, value, target, met", false)
  .option("--strict", `exit with ${MISSED} if a target is missed`, false)
  .action(bench)
  .parse();
