import { DECLARED_CLASSES } from "./typings";

export type ScriptClass = new (...args: unknown[]) => object;

/** A part of the simulated world that scripts see as an instance of the named class. */
export interface Exposed {
  readonly apiClass: string;
}

/** Shows a model under another class: a player as a `Camera`, for example. */
export class View<Model> implements Exposed {
  constructor(
    readonly apiClass: string,
    readonly model: Model,
  ) {}
}

/** Makes a value on behalf of `new` in a script. */
export const constructors = new Map<string, (args: unknown[]) => Exposed>();

const MODEL = Symbol("model");
const SCRIPT_OBJECT = Symbol("script object");
type Carrier = { [MODEL]?: unknown; [SCRIPT_OBJECT]?: object };
const classes = new Map<string, ScriptClass>();

/** The class that scripts import under this name. `installBindings` gives it its members. */
export function scriptClass(name: string): ScriptClass {
  const known = classes.get(name);
  if (known) return known;
  const made = function (...args: unknown[]): unknown {
    const construct = constructors.get(name);
    if (!construct) throw new ReferenceError(`No constructor for native class '${name}'.`);
    return toScript(construct(args));
  };
  Object.defineProperty(made, "name", { value: name });
  const declared = DECLARED_CLASSES.get(name);
  const parent = declared?.parent ?? (name.endsWith("Error") ? "Error" : undefined);
  if (parent) Object.setPrototypeOf(made.prototype, (parent === "Error" ? Error : scriptClass(parent)).prototype);
  Object.assign(made, declared?.constants);
  classes.set(name, made as unknown as ScriptClass);
  return made as unknown as ScriptClass;
}

/** An error of one of the engine's own classes, for which `instanceof` works in scripts. */
export function engineError(name: string, message: string, fields: object = {}): Error {
  const error = Object.assign(new Error(message), { name }, fields);
  return Object.setPrototypeOf(error, scriptClass(name).prototype) as Error;
}

export const invalidArgument = (message: string): Error => engineError("InvalidArgumentError", message);

export function requireWithin(what: string, value: number, min: number, max: number): void {
  if (!(value >= min && value <= max)) {
    throw engineError("ArgumentOutOfBoundsError", `${what} is ${value}, outside [${min}, ${max}].`);
  }
}

export function modelOf(scriptObject: unknown): unknown {
  return (scriptObject as Carrier | undefined)?.[MODEL];
}

function expose(exposed: Exposed & Carrier): object {
  if (exposed[SCRIPT_OBJECT]) return exposed[SCRIPT_OBJECT];
  const scriptObject = Object.create(scriptClass(exposed.apiClass).prototype as object) as Carrier;
  scriptObject[MODEL] = exposed instanceof View ? exposed.model : exposed;
  return (exposed[SCRIPT_OBJECT] = scriptObject);
}

/** Turns models into script objects and copies plain data, so that scripts never share state with the world. */
export function toScript(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("apiClass" in value) return expose(value as Exposed);
  if (Array.isArray(value)) return value.map(toScript);
  if ("then" in value) return value;
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    copy[key] =
      typeof field === "function" ? (...args: unknown[]) => toScript(field(...args.map(fromScript))) : toScript(field);
  }
  return copy;
}

/** The reverse of {@link toScript}. Functions, and objects that hold functions, pass unchanged. */
export function fromScript(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  const model = (value as Carrier)[MODEL];
  if (model !== undefined) return model;
  if (Array.isArray(value)) return value.map(fromScript);
  if ("next" in value) return value;
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (typeof field === "function") return value;
    copy[key] = typeof field === "object" ? fromScript(field) : field;
  }
  return copy;
}
