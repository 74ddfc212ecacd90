import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ENGINE_MODULES = ["@minecraft/server", "@minecraft/server-ui"] as const;
export type EngineModule = (typeof ENGINE_MODULES)[number];

export interface Parameter {
  readonly name: string;
  readonly type: string;
  readonly optional: boolean;
  readonly bounds?: readonly [number, number];
}

export interface Member {
  readonly name: string;
  readonly kind: "method" | "property";
  readonly isStatic: boolean;
  readonly readonly: boolean;
  readonly allowedEarly: boolean;
  /** For a property: whether writing is refused. */
  readonly refusedWhenRestricted: boolean;
  /** A property has one: the value written. */
  readonly parameters: readonly Parameter[];
}

export interface DeclaredClass {
  readonly name: string;
  readonly parent: string | undefined;
  /** Absent when the constructor is private. */
  readonly construct: Member | undefined;
  readonly members: readonly Member[];
  readonly constants: Record<string, string | number>;
}

export interface DeclaredModule {
  readonly version: string;
  readonly classes: readonly DeclaredClass[];
  readonly enums: Record<string, Record<string, string | number>>;
  readonly constants: Record<string, number>;
  /** Exported objects, such as `world`, with their class. */
  readonly singletons: Record<string, string>;
}

const literal = (source: string): string | number => (source.startsWith("'") ? source.slice(1, -1) : Number(source));

function boundsIn(prose: string): readonly [number, number] | undefined {
  const range = /Bounds: \[(-?\d+), (-?\d+)\]/.exec(prose);
  if (range) return [Number(range[1]), Number(range[2])];
  const minimum = /Minimum value:? (?:is )?(-?\d+)/i.exec(prose);
  return minimum ? [Number(minimum[1]), Infinity] : undefined;
}

function parseParameters(signature: string, prose: string): Parameter[] {
  const parts = [""];
  let depth = 0;
  for (const character of signature.slice(signature.indexOf("(") + 1).replaceAll("=>", "=")) {
    if ("(<[{".includes(character)) depth++;
    if (")>]}".includes(character) && --depth < 0) break;
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.flatMap((part) => {
    const [, name, optional, type] = /^\s*(\w+)(\?)?: (.*)$/.exec(part) ?? [];
    if (!name || !type) return [];
    const bounds = boundsIn(new RegExp(`@param ${name}\\n[^]*?(?=\\* @|$)`).exec(prose)?.[0] ?? "");
    return [{ name, type: type.trim().replace("minecraftserver.", ""), optional: optional !== undefined, bounds }];
  });
}

function parseClass(name: string, parent: string | undefined, body: string): DeclaredClass {
  const members: Member[] = [];
  const constants: DeclaredClass["constants"] = {};
  let construct: Member | undefined;
  let hasConstructor = false;
  for (const [, prose = "", source = ""] of body.matchAll(/^(?: {4}(\/\*\*[^]*?\*\/)\n)? {4}([^\s/][^]*?);$/gm)) {
    const declaration = source.replace(/\s+/g, " ");
    const [, modifiers = "", member, optional, rest = ""] =
      /^((?:private |static |readonly )*)'?(\w+)'?(\?)?(.*)$/.exec(declaration) ?? [];
    if (!member) continue;
    if (rest.startsWith(" = ")) {
      constants[member] = literal(rest.slice(3));
      continue;
    }
    const isProperty = rest.startsWith(":");
    const parsed: Member = {
      name: member,
      kind: isProperty ? "property" : "method",
      isStatic: modifiers.includes("static"),
      readonly: modifiers.includes("readonly"),
      allowedEarly: /@privilege early-execution-/.test(prose),
      refusedWhenRestricted: /@privilege (no-restricted-execution|restricted-execution-read-only)/.test(prose),
      parameters: isProperty
        ? [{ name: member, type: rest.slice(1).trim(), optional: optional !== undefined, bounds: boundsIn(prose) }]
        : parseParameters(rest, prose),
    };
    if (member !== "constructor") members.push(parsed);
    else if (!modifiers.includes("private")) construct = parsed;
    hasConstructor ||= member === "constructor";
  }
  if (!hasConstructor) {
    const flags = { isStatic: false, readonly: false, allowedEarly: false, refusedWhenRestricted: false };
    construct = { name: "constructor", kind: "method", parameters: [], ...flags };
  }
  return { name, parent, construct, members, constants };
}

function parseModule(name: EngineModule): DeclaredModule {
  const manifest = require.resolve(`${name}/package.json`);
  const source = readFileSync(join(dirname(manifest), "index.d.ts"), "utf8").replaceAll("\r", "");
  const table = <T>(text: string, pattern: RegExp, convert: (value: string) => T): Record<string, T> =>
    Object.fromEntries([...text.matchAll(pattern)].map(([, key = "", value = ""]) => [key, convert(value)]));
  const classes = [...source.matchAll(/^export class (\w+)(?: extends (\w+))?[^\n]*\{\n([^]*?)^\}/gm)];
  return {
    version: (JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version,
    classes: classes.map(([, className = "", parent, body = ""]) => parseClass(className, parent, body)),
    enums: table(source, /^export enum (\w+) \{([^]*?)^\}/gm, (body) =>
      table(body, /^ {4}'?(\w+)'? = (.*),$/gm, literal),
    ),
    constants: table(source, /^export const (\w+) = (.*);/gm, Number),
    singletons: table(source, /^export const (\w+): (\w+);/gm, String),
  };
}

/** What Mojang's typings declare. Privileges, argument counts, enums and bounds all come from here. */
export const TYPINGS: Readonly<Record<EngineModule, DeclaredModule>> = {
  "@minecraft/server": parseModule("@minecraft/server"),
  "@minecraft/server-ui": parseModule("@minecraft/server-ui"),
};

export const DECLARED_CLASSES: ReadonlyMap<string, DeclaredClass> = new Map(
  Object.values(TYPINGS).flatMap((module) => module.classes.map((declared) => [declared.name, declared] as const)),
);
