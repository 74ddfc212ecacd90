import type { Command } from "commander";
import { ADDON_FILE_NAME, buildAddon } from "../../build/addon";
import { BEHAVIOR_PACK_UUID } from "../../build/manifests";
import { InputError } from "../../input-error";
import { Installation } from "../../install/installation";
import type { Pack } from "../../install/pack";
import { packsInArchive } from "../../install/pack-archive";
import { readServer } from "../../install/server-folder";
import { readInput } from "../../io/input";
import { writeOutputs } from "../../io/output";
import { report } from "../../io/progress";
import { readSettings, withConfigOption } from "../config-option";

const MAX_PACK_MEGABYTES = 256;

interface Options {
  readonly config?: string;
  readonly allowDowngrade?: boolean;
}

export function declare(command: Command): Command {
  return withConfigOption(command)
    .description("put the add-on and imported packs into a dedicated server's world")
    .argument("<server-dir>", "the folder that holds server.properties")
    .argument("[packs...]", `.mcpack files; a ${ADDON_FILE_NAME} among them is used instead of a fresh build`)
    .option("--allow-downgrade", "replace a pack even if the server has a newer version");
}

async function packsToInstall(files: readonly string[], config: string | undefined): Promise<Pack[]> {
  const packs = new Map<string, Pack & { file: string }>();
  for (const file of new Set(files)) {
    for (const pack of packsInArchive(file, readInput(file, MAX_PACK_MEGABYTES))) {
      const twin = packs.get(pack.uuid);
      if (twin)
        throw new InputError({ file, cause: `it is the same pack as ${twin.file}`, fix: "Give only one of them" });
      packs.set(pack.uuid, { ...pack, file });
    }
  }
  const given = packs.get(BEHAVIOR_PACK_UUID);
  if (given && config !== undefined) {
    throw new InputError({
      file: given.file,
      cause: "it is already built, so --config cannot apply",
      fix: "Leave out one of the two",
    });
  }
  const built = given
    ? []
    : packsInArchive(ADDON_FILE_NAME, (await buildAddon({ settings: readSettings(config) })).bytes);
  return [...built, ...packs.values()];
}

export async function run(
  serverFolder: string,
  files: string[],
  { config, allowDowngrade = false }: Options,
): Promise<void> {
  const server = readServer(serverFolder);
  const installation = new Installation(server, allowDowngrade);
  for (const pack of await packsToInstall(files, config)) installation.add(pack);
  writeOutputs(installation.outputs());

  for (const line of installation.summary) report(line);
  for (const world of installation.otherWorldsTouched())
    report(`${world}: shares these packs, and now names their new versions`);
  if (server.properties.get("texturepack-required") !== "true") {
    report(
      "Tip: set texturepack-required=true in server.properties, so that every player gets the add-on's texts and art.",
    );
  }
  report(`Installed in ${server.world}. Restart the server to load it.`);
}
