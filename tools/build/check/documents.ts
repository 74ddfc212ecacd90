import { parse, printParseErrorCode, visit, type ParseError } from "jsonc-parser";
import type { Problem } from "../../input-error";
import { bytesText, type Files } from "../zip";

/** One value in a JSON file, at any depth. */
export interface Field {
  readonly file: string;
  /** Keys and indices joined by `/`, since keys hold dots. */
  readonly place: string;
  readonly key: string;
  readonly value: unknown;
}

/** What every check reads. Files are named as in the source tree. */
export interface PackContent {
  readonly files: Files;
  /** The JSON files that parse. */
  readonly documents: ReadonlyMap<string, unknown>;
  /** The fields whose place matches, in the files whose name starts with `scope`. */
  select(scope: string, place: RegExp): Field[];
}

export const problemAt = ({ file, place }: Field, cause: string, fix?: string): Problem => ({
  file,
  place,
  cause,
  fix,
});

/** The value at a path of keys, or undefined. */
export function dig(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], value);
}

export const keysOf = (value: unknown): string[] => (typeof value === "object" && value ? Object.keys(value) : []);

function fieldsOf(file: string, value: unknown, outer: string): Field[] {
  return keysOf(value).flatMap((key) => {
    const field = { file, place: outer + key, key, value: dig(value, key) };
    return [field, ...fieldsOf(file, field.value, `${field.place}/`)];
  });
}

function syntaxProblems(file: string, source: string, errors: ParseError[]): Problem[] {
  const lineAt = (offset: number): string => `line ${source.slice(0, offset).split("\n").length}`;
  const [first] = errors;
  if (first) return [{ file, place: lineAt(first.offset), cause: `broken JSON (${printParseErrorCode(first.error)})` }];
  const problems: Problem[] = [];
  const openObjects: Set<string>[] = [];
  visit(source, {
    onObjectBegin: () => void openObjects.push(new Set()),
    onObjectEnd: () => void openObjects.pop(),
    onObjectProperty(key, offset) {
      if (openObjects.at(-1)?.has(key)) problems.push({ file, place: lineAt(offset), cause: `${key} is given twice` });
      openObjects.at(-1)?.add(key);
    },
  });
  return problems;
}

export function readContent(files: Files): { content: PackContent; problems: Problem[] } {
  const documents = new Map<string, unknown>();
  const problems: Problem[] = [];
  for (const [file, bytes] of files) {
    if (!file.endsWith(".json")) continue;
    const source = bytesText(bytes);
    const errors: ParseError[] = [];
    const json: unknown = parse(source, errors, { disallowComments: true });
    problems.push(...syntaxProblems(file, source, errors));
    if (errors.length === 0) documents.set(file, json);
  }
  const fields = [...documents].map(([file, json]) => [file, fieldsOf(file, json, "")] as const);
  const select = (scope: string, place: RegExp): Field[] =>
    fields.flatMap(([file, all]) => (file.startsWith(scope) ? all.filter((field) => place.test(field.place)) : []));
  return { content: { files, documents, select }, problems };
}
