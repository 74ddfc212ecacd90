import { spawnSync } from "node:child_process";
import { Argument, Command } from "commander";
import { formatRow, type Scene } from "./row";
import { SCENES } from "./scene-list";

async function runHere(scene: Scene, json: boolean): Promise<boolean> {
  const rows = await scene();
  // A figure without a target is neither met nor missed, so it stays out of the JSON.
  const lines = json
    ? rows.filter(({ target }) => target !== null).map((row) => JSON.stringify(row))
    : rows.map(formatRow);
  console.log(lines.join("\n"));
  return rows.every(({ met }) => met);
}

/** So that one scene's garbage is not collected on the next one's time. */
function runApart(name: string, json: boolean): boolean {
  const args = [...process.execArgv, __filename, name, ...(json ? ["--json"] : []), "--strict"];
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
  if (status !== 0 && status !== MISSED) process.exitCode = 1;
  return status !== MISSED;
}

const MISSED = 2;

void new Command("bench")
  .description("Measures the shipped add-on in QuickJS against its budgets. Engine time is modelled.")
  .addArgument(new Argument("[scenes...]", "all of them if none is named").choices(Object.keys(SCENES)))
  .option("--json", "print one object a line, with name, value, target and met", false)
  .option("--strict", `exit with ${MISSED} if a target is missed`, false)
  .action(async (named: string[], { json, strict }: { json: boolean; strict: boolean }) => {
    const names = named.length > 0 ? named : Object.keys(SCENES);
    const results =
      names.length === 1
        ? [await runHere(SCENES[names[0] as string] as Scene, json)]
        : names.map((name) => runApart(name, json));
    if (strict && results.includes(false)) process.exitCode ??= MISSED;
  })
  .parseAsync();
