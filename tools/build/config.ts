import { parse, TomlError } from "smol-toml";
import {
  allowedValues,
  findSettingKey,
  formatSetting,
  parseSetting,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  type SettingValue,
} from "../../scripts/core/rules/settings";
import { closestName } from "../closest-name";
import { InputError, throwProblems, type Problem } from "../input-error";

export interface Config {
  readonly settings: Partial<Settings>;
  /** Keys that name no setting. They are skipped, so that a file from the Java mod can be used as it is. */
  readonly warnings: readonly Problem[];
}

type Entry = { readonly path: readonly string[]; readonly value: unknown };

/** Mends old Mac line ends, and the no-break spaces that come with text copied from a page, outside quotes. */
function plainSpacing(source: string): string {
  return source
    .replace(/\r\n?/g, "\n")
    .replace(/("[^"\n]*"|'[^'\n]*')|[\u00a0\u202f]/g, (_, quoted?: string) => quoted ?? " ");
}

function parseToml(file: string, source: string): object {
  try {
    // A seed has 64 bits, which a number would round.
    return parse(plainSpacing(source), { integersAsBigInt: "asNeeded", maxDepth: 32 });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = (error.message.split("\n")[0] as string).replace("Invalid TOML document", "this is not valid TOML");
    throw new InputError({
      file,
      place: `line ${error.line}`,
      cause,
      fix: 'Write name = value, with text in "quotes"',
    });
  }
}

function isTable(value: unknown): value is object {
  return typeof value === "object" && !(value instanceof Date) && (!Array.isArray(value) || value.some(isTable));
}

function entriesOf(table: object, outer: readonly string[]): Entry[] {
  return Object.entries(table).flatMap(([name, value]: [string, unknown]) => {
    const path = [...outer, name];
    return isTable(value) && !isRangeTable(name, value) ? entriesOf(value, path) : [{ path, value }];
  });
}

function isRangeTable(name: string, value: object): boolean {
  return findSettingKey(name) !== undefined && Object.keys(value).sort().join() === "max,min";
}

function plainValue(value: unknown): unknown {
  return isTable(value) && "min" in value && "max" in value ? [value.min, value.max] : value;
}

/** Reads `maze_escape-common.toml`. A setting may stand in any table. */
export function parseConfig(file: string, source: string): Config {
  const settings: Partial<Record<SettingKey, SettingValue>> = {};
  const warnings: Problem[] = [];
  const errors: Problem[] = [];
  for (const { path, value } of entriesOf(parseToml(file, source), [])) {
    const name = path.at(-1) as string;
    const place = path.join(".");
    const key = findSettingKey(name);
    if (!key) {
      const guess = closestName(name, SETTING_KEYS);
      warnings.push({
        file,
        place,
        cause: "there is no such setting, so it is skipped",
        fix: guess && `Did you mean ${guess}?`,
      });
      continue;
    }
    const parsed = parseSetting(key, plainValue(value));
    const earlier = settings[key];
    if (parsed === undefined) {
      errors.push({
        file,
        place,
        cause: `${key} cannot be "${String(plainValue(value))}"`,
        fix: `Use ${allowedValues(key)}`,
      });
    } else if (earlier !== undefined && formatSetting(earlier) !== formatSetting(parsed)) {
      errors.push({
        file,
        place,
        cause: `${key} is already set to ${formatSetting(earlier)}`,
        fix: "Remove one of the two",
      });
    } else {
      settings[key] = parsed;
    }
  }
  throwProblems(errors);
  return { settings: settings as Partial<Settings>, warnings };
}
