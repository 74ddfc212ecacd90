import { languageKey } from "../../scripts/core/texts/message";
import type { TextTable } from "../../scripts/core/texts/text-table";
import { jsonBytes, textBytes, type Files } from "./zip";

const LOCALES = { en_US: "en", en_GB: "en", fr_FR: "fr", fr_CA: "fr" } as const;

/**
 * A value is one line, in which a tab or `##` starts a comment. As in the game's own files, `%` is doubled in a text
 * that has arguments, and left alone in one that has none.
 */
function languageValue(text: string): string {
  return (/\{\d+\}/.test(text) ? text.replaceAll("%", "%%") : text)
    .replace(/\{(\d+)\}/g, (_, index: string) => `%${Number(index) + 1}$s`)
    .replace(/\r?\n/g, "~LINEBREAK~")
    .replaceAll("\t", " ")
    .replace(/#(?=#)/g, "# ");
}

/** A pack's `texts` folder. */
export function languageFiles(texts: TextTable): Files {
  const files = new Map([["texts/languages.json", jsonBytes(Object.keys(LOCALES))]]);
  for (const [locale, language] of Object.entries(LOCALES)) {
    const lines = Object.entries(texts).map(([key, text]) => `${languageKey(key)}=${languageValue(text[language])}\n`);
    files.set(`texts/${locale}.lang`, textBytes(lines.join("")));
  }
  return files;
}
