import type { RawMessage } from "@minecraft/server";
import { vanillaIds } from "../../vanilla";
import { engineError } from "../script/script-classes";
import { type Pack, readText } from "./pack-archive";

export type Message = string | RawMessage | readonly (string | RawMessage)[];

/** A message as a player reads it. */
export interface Line {
  /** Without `§` codes. */
  readonly text: string;
  readonly formatted: string;
  /** The translation keys that it was made from, outermost first. */
  readonly keys: readonly string[];
}

const stripCodes = (text: string): string => text.replace(/§./gs, "");

/** The resource packs' language files. */
export class Languages {
  private readonly tables = new Map<string, Map<string, string>>();

  constructor(packs: readonly Pack[]) {
    for (const [path, bytes] of packs.flatMap((pack) => (pack.kind === "resource" ? [...pack.files] : []))) {
      const locale = /^texts\/(\w+)\.lang$/.exec(path)?.[1];
      if (!locale) continue;
      const table = this.tables.get(locale) ?? new Map<string, string>();
      this.tables.set(locale, table);
      for (const [, key = "", value = ""] of readText(bytes).matchAll(/^([^#=\n]+)=([^\t\r\n]*)/gm))
        table.set(key, value);
    }
  }

  lookUp(key: string, locale: string): string | undefined {
    return this.tables.get(locale)?.get(key) ?? this.tables.get("en_US")?.get(key);
  }

  /** Throws for an empty message, as the game does, and for an unknown key or a missing argument, which it garbles. */
  render(message: Message, locale: string): Line {
    const keys: string[] = [];
    const renderPart = (part: Message): string => {
      if (typeof part === "string") return part;
      if (Array.isArray(part)) return part.map(renderPart).join("");
      const { rawtext, text, translate, with: given = [], score } = part as RawMessage;
      if (score) throw new Error("The simulator does not implement RawMessage.score.");
      if (text !== undefined && typeof text !== "string") throw new TypeError("RawMessage.text must be a string.");
      const isEmpty = translate === undefined && text === undefined && !rawtext?.length;
      if (isEmpty || !(Array.isArray(given) || given.rawtext?.length))
        throw engineError("RawMessageError", `Failed to resolve raw message from json: ${JSON.stringify(part)}`);
      if (translate === undefined) return text ?? renderPart(rawtext ?? []);
      keys.push(translate);
      return this.translate(translate, (Array.isArray(given) ? given : (given.rawtext ?? [])).map(renderPart), locale);
    };
    const formatted = renderPart(message);
    return { text: stripCodes(formatted), formatted, keys };
  }

  private translate(key: string, args: readonly string[], locale: string): string {
    // Mojang's own sentences are not ours to ship, so a vanilla key stands for its text.
    const pattern = this.lookUp(key, locale) ?? (vanillaIds("textKey").has(key) ? key : undefined);
    if (pattern === undefined) throw engineError("RawMessageError", `Unknown translation key '${key}'.`);
    let next = 0;
    return pattern
      .replaceAll("~LINEBREAK~", "\n")
      .replace(/%%|%(?:(\d)(?:\$[sd])?|[sd])/g, (token, position?: string) => {
        const value = token === "%%" ? "%" : args[position ? Number(position) - 1 : next++];
        if (value === undefined) throw engineError("RawMessageError", `'${key}' has no argument for ${token}.`);
        return value;
      });
  }
}
