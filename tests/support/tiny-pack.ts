import { createHash } from "node:crypto";
import { zipSync } from "fflate";

export interface TinyPack {
  readonly name?: string;
  /** A module in which `mc`, `ui`, `world` and `system` are already imported. */
  readonly script?: string;
  /** Files of the behaviour pack. An object is written as JSON. */
  readonly behavior?: Record<string, string | object>;
  readonly resource?: Record<string, string | object>;
}

const IMPORTS = `import * as mc from "@minecraft/server"; import * as ui from "@minecraft/server-ui"; const { world, system } = mc;\n`;

const uuidOf = (name: string): string =>
  createHash("md5")
    .update(name)
    .digest("hex")
    .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

/** A `.mcaddon` made in a test. */
export function tinyPack({ name = "tiny", script = "", behavior = {}, resource = {} }: TinyPack = {}): Uint8Array {
  const inFolder = (folder: string, files: Record<string, string | object>) =>
    Object.entries(files).map(([path, content]) => {
      const bytes = ArrayBuffer.isView(content)
        ? content
        : Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
      return [`${folder}/${path}`, new Uint8Array(bytes as Uint8Array)];
    });
  const dependencies = [
    { module_name: "@minecraft/server", version: "2.10.0" },
    { module_name: "@minecraft/server-ui", version: "2.2.0" },
  ];
  const modules = [{ type: "script", entry: "scripts/main.js" }];
  return zipSync(
    Object.fromEntries([
      ...inFolder("bp", {
        "manifest.json": { header: { name, uuid: uuidOf(name) }, modules, dependencies },
        "scripts/main.js": IMPORTS + script,
        ...behavior,
      }),
      ...inFolder("rp", {
        "manifest.json": { header: { name, uuid: uuidOf(`${name} art`) }, modules: [{ type: "resources" }] },
        ...resource,
      }),
    ]),
  );
}
