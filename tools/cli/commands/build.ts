import { join } from "node:path";
import type { Command } from "commander";
import { ADDON_FILE_NAME, buildAddon } from "../../build/addon";
import { writeOutputs } from "../../io/output";
import { report } from "../../io/progress";
import { readSettings, withConfigOption } from "../config-option";

export function declare(command: Command): Command {
  return withConfigOption(command)
    .description(`build ${ADDON_FILE_NAME}`)
    .option("--out <dir>", "the folder to write it to", "dist");
}

export async function run({ out, config }: { out: string; config?: string }): Promise<void> {
  const { bytes, version } = await buildAddon({ settings: readSettings(config) });
  const file = join(out, ADDON_FILE_NAME);
  writeOutputs([[file, bytes]]);
  report(`Built ${file} (version ${version}, ${Math.ceil(bytes.length / 1024)} KB).`);
}
