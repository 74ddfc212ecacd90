import { unzipSync } from "fflate";
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { type EngineModule, TYPINGS } from "../script/typings";

export interface Pack {
  readonly uuid: string;
  readonly name: string;
  readonly kind: "behavior" | "resource";
  /** By path from the pack's root. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly scriptEntry: string | undefined;
  readonly engineModules: readonly EngineModule[];
  readonly requiredPacks: readonly string[];
}

interface Manifest {
  header: { name: string; uuid: string };
  modules: { type: string; entry?: string }[];
  dependencies?: { uuid?: string; module_name?: string; version: string | number[] }[];
}

export const readText = (bytes: Uint8Array | undefined): string => new TextDecoder().decode(bytes);

export function readJson<Shape>(files: Pack["files"], path: string): Shape {
  const errors: ParseError[] = [];
  const value = parse(readText(files.get(path)), errors) as Shape;
  if (errors[0]) throw new Error(`${path} is not valid JSON: ${printParseErrorCode(errors[0].error)}.`);
  return value;
}

function engineModule(name: string, wanted: string): EngineModule {
  const declared = TYPINGS[name as EngineModule] as (typeof TYPINGS)[EngineModule] | undefined;
  const [major, minor = Infinity] = /^\d+\.\d+\.\d+$/.test(wanted) ? wanted.split(".").map(Number) : [];
  const [ownMajor, ownMinor = 0] = declared?.version.split(".").map(Number) ?? [];
  if (!declared || major !== ownMajor || minor > ownMinor)
    throw new Error(`There is no stable module ${name} ${wanted}.`);
  return name as EngineModule;
}

function toPack(files: Pack["files"]): Pack {
  const { header, modules, dependencies = [] } = readJson<Manifest>(files, "manifest.json");
  const scriptEntry = modules.find(({ type }) => type === "script")?.entry;
  if (scriptEntry && !files.has(scriptEntry)) throw new Error(`${header.name} lacks its script, ${scriptEntry}.`);
  return {
    uuid: header.uuid,
    name: header.name,
    kind: modules.some(({ type }) => type === "resources") ? "resource" : "behavior",
    files,
    scriptEntry,
    engineModules: dependencies.flatMap(({ module_name: name, version }) =>
      name ? [engineModule(name, [version].flat().join("."))] : [],
    ),
    requiredPacks: dependencies.flatMap(({ uuid }) => uuid ?? []),
  };
}

/** The packs in a `.mcaddon` or `.mcpack`. */
export function readPacks(archive: Uint8Array): Pack[] {
  const entries = Object.entries(unzipSync(new Uint8Array(archive)));
  const roots = entries.flatMap(([path]) => /^([^/]+\/|)manifest\.json$/.exec(path)?.[1] ?? []);
  const packs = roots.map((root) => {
    const inside = entries.filter(([path]) => path.startsWith(root));
    return toPack(new Map(inside.map(([path, bytes]) => [path.slice(root.length), bytes])));
  });
  packs.push(...entries.flatMap(([path, bytes]) => (path.endsWith(".mcpack") ? readPacks(bytes) : [])));
  if (packs.length === 0) throw new Error("The archive holds no manifest.json.");
  return packs;
}
