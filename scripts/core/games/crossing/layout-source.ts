/** Something wrong in a layout file. */
export interface LayoutProblem {
  /** Keys and list indices from the top of the file. */
  readonly path: JsonPath;
  readonly cause: string;
  readonly fix: string;
}

export type JsonPath = readonly (string | number)[];

/** A value of the file with its place. */
export interface Found {
  readonly value: unknown;
  readonly path: JsonPath;
}

const MAX_QUOTED_LENGTH = 30;

export function quoted(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  const written = JSON.stringify(value) ?? "nothing";
  return written.length > MAX_QUOTED_LENGTH ? `${written.slice(0, MAX_QUOTED_LENGTH)}...` : written;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Keys are compared without case, spaces, dashes or underscores. */
export function looseKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "");
}

/** Reads the parts of a layout file, and collects what is wrong with them. */
export class LayoutSource {
  readonly errors: LayoutProblem[] = [];
  readonly warnings: LayoutProblem[] = [];

  refuse(path: JsonPath, cause: string, fix: string): undefined {
    this.errors.push({ path, cause, fix });
    return undefined;
  }

  warn(path: JsonPath, cause: string, fix: string): void {
    this.warnings.push({ path, cause, fix });
  }

  /** The known members of an object. Any other key is reported, because it is most often a misspelling. */
  fields<Key extends string>({ value, path }: Found, known: readonly Key[]): Partial<Record<Key, Found>> {
    const fields: Partial<Record<Key, Found>> = {};
    for (const [written, member] of Object.entries(isRecord(value) ? value : {})) {
      const key = known.find((name) => looseKey(name) === looseKey(written));
      const place = [...path, written];
      if (key && fields[key]) this.refuse(place, `"${key}" is given twice`, "Keep one of the two.");
      else if (key && member !== null) fields[key] = { value: member, path: place };
      else if (!key && !written.startsWith("$")) {
        this.warn(place, `the key ${quoted(written)} is ignored`, `The keys read here are ${known.join(", ")}.`);
      }
    }
    return fields;
  }

  /** Takes digits in a string too. */
  wholeNumber(found: Found | undefined, low: number, high: number): number | undefined {
    if (!found) return undefined;
    const { value, path } = found;
    const number = typeof value === "string" && /^\s*\d+(\.0+)?\s*$/.test(value) ? Number(value) : value;
    if (typeof number === "number" && Number.isInteger(number) && number >= low && number <= high) return number;
    return this.refuse(path, `${quoted(value)} is not a whole number from ${low} to ${high}`, "Write one that is.");
  }

  list({ value, path }: Found, ofWhat: string, maxLength: number): Found[] | undefined {
    if (!Array.isArray(value)) {
      return this.refuse(path, `a list of ${ofWhat} belongs here, not ${quoted(value)}`, "Put them between [ and ].");
    }
    if (value.length === 0) return this.refuse(path, `there are no ${ofWhat}`, "Add some.");
    if (value.length > maxLength) {
      return this.refuse(path, `there are ${value.length} ${ofWhat}`, `The limit is ${maxLength}.`);
    }
    return value.map((item: unknown, index) => ({ value: item, path: [...path, index] }));
  }
}
