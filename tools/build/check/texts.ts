import type { Problem } from "../../input-error";
import { isVanilla } from "../../vanilla";
import { bytesText } from "../zip";
import { identifiersIn } from "./definitions";
import { dig, problemAt, type Field, type PackContent } from "./documents";

type Language = { readonly file: string; readonly texts: Map<string, string>; readonly problems: Problem[] };

function readLanguage(file: string, bytes: Uint8Array | undefined): Language {
  const texts = new Map<string, string>();
  if (!bytes) return { file, texts, problems: [{ file, cause: "this language file is missing" }] };
  const problems: Problem[] = [];
  for (const [index, line] of bytesText(bytes).trimEnd().split("\n").entries()) {
    const [, key, text = ""] = /^([^=\s]+)=(.*)$/.exec(line) ?? [];
    if (!key) problems.push({ file, place: `line ${index + 1}`, cause: "this is not key=text" });
    else if (texts.has(key)) problems.push({ file, place: key, cause: "this key is given twice" });
    else if (text.trim() === "") problems.push({ file, place: key, cause: "this text is empty" });
    else if (/\{\w*\}/.test(text))
      problems.push({ file, place: key, cause: "an argument is written {0}, {1} and so on" });
    if (key) texts.set(key, text);
  }
  return { file, texts, problems };
}

function argumentsOf(text: string): string {
  const numbers = [...text.replaceAll("%%", "").matchAll(/%(\d+)\$s/g)].map((match) => `{${Number(match[1]) - 1}}`);
  return [...new Set(numbers)].sort().join(" ") || "none";
}

function differences(english: Language, { file, texts }: Language): Problem[] {
  return [...new Set([...english.texts.keys(), ...texts.keys()])].flatMap((key) => {
    const [original, translated] = [english.texts.get(key), texts.get(key)];
    if (original === undefined) return [{ file, place: key, cause: "this key has no English text" }];
    if (translated === undefined) return [{ file, place: key, cause: "this key has no translation" }];
    if (argumentsOf(original) === argumentsOf(translated)) return [];
    return [
      {
        file,
        place: key,
        cause: `its arguments are ${argumentsOf(translated)}, but ${argumentsOf(original)} in English`,
      },
    ];
  });
}

/** The keys by which the game looks up the names of our things. */
function nameKeys(content: PackContent): (readonly [field: Field, key: string])[] {
  const definitionOf = ({ file, place }: Field): unknown =>
    dig(content.documents.get(file), place.split("/")[0] as string);
  const named = (folder: string, defaultKey: (id: string) => string): (readonly [Field, string])[] =>
    identifiersIn(content, `behavior_pack/${folder}/`).map((field) => {
      const name = dig(definitionOf(field), "components", "minecraft:display_name");
      return [field, String(dig(name, "value") ?? name ?? defaultKey(String(field.value)))];
    });
  return [
    ...named("items", (id) => `item.${id}`),
    ...named("blocks", (id) => `tile.${id}.name`),
    ...named("entities", (id) => `entity.${id}.name`),
    ...content
      .select("behavior_pack/entities/", /\/interact_text$/)
      .map((field) => [field, String(field.value)] as const),
  ];
}

function checkPackTexts(content: PackContent, pack: string, needed: (readonly [Field, string])[]): Problem[] {
  const read = (locale: unknown): Language => {
    const file = `${pack}/texts/${String(locale)}.lang`;
    return readLanguage(file, content.files.get(file));
  };
  const english = read("en_US");
  const others = content
    .select(`${pack}/texts/languages.json`, /^\d+$/)
    .flatMap(({ value }) => (value === "en_US" ? [] : [read(value)]));
  const inManifest = content.select(`${pack}/manifest.json`, /^header\/(name|description)$/);
  const unnamed = [...needed, ...inManifest.map((field) => [field, String(field.value)] as const)]
    .filter(([, key]) => !english.texts.has(key) && !isVanilla("textKey", key))
    .map(([field, key]) => {
      const fix = english.texts.has(`${key}.name`)
        ? `Add "minecraft:display_name": { "value": "${key}.name" }`
        : "Add it to a table in scripts/core/texts";
      return problemAt(field, `the language files lack ${key}`, fix);
    });
  const inOthers = others.flatMap((other) => [
    ...other.problems,
    ...(other.texts.size > 0 ? differences(english, other) : []),
  ]);
  return [...english.problems, ...inOthers, ...unnamed];
}

/** Every language has the same keys and arguments, and everything that a player can see has a name. */
export function checkTexts(content: PackContent): Problem[] {
  return [
    ...checkPackTexts(content, "behavior_pack", []),
    ...checkPackTexts(content, "resource_pack", nameKeys(content)),
  ];
}
