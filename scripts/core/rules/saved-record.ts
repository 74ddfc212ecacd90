import * as v from "valibot";

/** One kind of saved data. Changing its shape needs a new version and a migration from the one before. */
export interface RecordDeclaration<Value> {
  /** Never changes once released. */
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: () => Value;
  /** By the version that each one reads; it returns the data of the next version. */
  readonly migrations?: Readonly<Record<number, (older: unknown) => unknown>>;
  /** The record belongs to one maze, and reads as its initial value after a regeneration. */
  readonly perMaze?: true;
}

export const positionSchema = v.object({ x: v.number(), y: v.number(), z: v.number() });
export const placeSchema = v.object({ dimensionId: v.string(), position: positionSchema });
export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Version, maze generation, data. */
const envelopeSchema = v.object({ v: countSchema, g: v.optional(countSchema), d: v.unknown() });

function checked<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? "value"}: ${issue.message}`);
}

export function encodeRecord<Value>(declaration: RecordDeclaration<Value>, value: Value, generation: number): string {
  return JSON.stringify({ v: declaration.version, g: declaration.perMaze && generation, d: value });
}

/** Throws, with the cause, when the text is damaged or comes from a newer version. */
export function decodeRecord<Value>(declaration: RecordDeclaration<Value>, json: string, generation: number): Value {
  const envelope = checked(envelopeSchema, JSON.parse(json));
  if (envelope.v > declaration.version) throw new Error(`a newer Maze Escape wrote it (format ${envelope.v})`);
  if (declaration.perMaze && envelope.g !== generation) return declaration.initial();
  let data = envelope.d;
  for (let version = envelope.v; version < declaration.version; version++) {
    const migrate = declaration.migrations?.[version];
    if (!migrate) throw new Error(`format ${version} is unknown`);
    data = migrate(data);
  }
  return checked(declaration.schema, data);
}
