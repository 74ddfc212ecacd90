import { modelOf, scriptClass } from "../script/script-classes";
import { DECLARED_CLASSES } from "../script/typings";

type Callable = (...args: unknown[]) => unknown;

/** What the codec needs from the QuickJS side. */
export interface Guest {
  /** Returns the result, and the arguments as the function left them. */
  call(id: number, args: unknown[]): [result: unknown, args: unknown[]];
  settle(promise: number, how: "resolve" | "reject", value: unknown): void;
  release(id: number): void;
}

interface Tagged {
  $?: string;
  id: number;
  text: string;
  name: string;
  message: string;
  stack?: string;
}

function mapFields(object: object, convert: (value: unknown) => unknown): Record<string, unknown> {
  const copy: Record<string, unknown> = {};
  for (const key in object) copy[key] = convert((object as Record<string, unknown>)[key]);
  return copy;
}

const isPlain = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** The host's half of the JSON in which values cross to and from QuickJS. */
export class ValueCodec {
  private readonly objects = new Map<number, object>();
  private readonly objectIds = new WeakMap<object, number>();
  private readonly functions = new Map<number, { proxy: Callable; uses: number }>();
  private readonly functionIds = new WeakMap<object, number>();
  private lastId = 0;

  constructor(private readonly guest: Guest) {}

  get objectCount(): number {
    return this.objects.size;
  }

  forgetObjects(ids: readonly number[]): void {
    for (const id of ids) this.objects.delete(id);
  }

  /** Ends one use of a guest function or job, so that QuickJS can free it after the last. */
  release(proxy: object): void {
    const id = this.functionIds.get(proxy) ?? 0;
    const entry = this.functions.get(id);
    if (!entry || --entry.uses > 0) return;
    this.functions.delete(id);
    this.guest.release(id);
  }

  readonly encode = (value: unknown): unknown => {
    if (value === undefined) return { $: "undefined" };
    if (typeof value === "number") return Number.isFinite(value) ? value : { $: "number", text: String(value) };
    if (typeof value === "function") return this.encodeFunction(value);
    if (typeof value !== "object" || value === null) return value;
    if (modelOf(value) !== undefined) return { $: "object", id: this.share(value), name: value.constructor.name };
    if (Array.isArray(value)) return value.map(this.encode);
    if (value instanceof Error)
      return { $: "error", name: value.name, message: value.message, fields: mapFields(value, this.encode) };
    if (!("then" in value)) return mapFields(value, this.encode);
    const id = ++this.lastId;
    void (value as Promise<unknown>).then(
      (result) => this.guest.settle(id, "resolve", result),
      (reason) => this.guest.settle(id, "reject", reason),
    );
    return { $: "promise", id };
  };

  readonly decode = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(this.decode);
    const { $: kind, id, text, name, message, stack } = value as Tagged;
    if (kind === undefined) return mapFields(value, this.decode);
    if (kind === "number") return Number(text);
    if (kind === "object") return this.objects.get(id);
    if (kind === "error") return Object.assign(new Error(message), { name, stack: `${name}: ${message}\n${stack}` });
    if (kind === "function") return this.proxyOf(id);
    if (kind !== "job") return undefined;
    const job = { next: this.proxyOf(id) };
    this.functionIds.set(job, id);
    return job;
  };

  private encodeFunction(value: object & { name: string }): unknown {
    if (this.functionIds.has(value)) return { $: "function", id: this.functionIds.get(value) };
    const isClass = DECLARED_CLASSES.has(value.name) && scriptClass(value.name) === value;
    return isClass ? { $: "class", name: value.name } : { $: "method", id: this.share(value) };
  }

  private share(object: object): number {
    const id = this.objectIds.get(object) ?? ++this.lastId;
    this.objectIds.set(object, id);
    this.objects.set(id, object);
    return id;
  }

  private proxyOf(id: number): Callable {
    const proxy: Callable = (...args) => {
      const [result, changed] = this.guest.call(id, args);
      // Before-events answer by changing their argument.
      for (const [index, arg] of args.entries()) {
        if (isPlain(arg))
          for (const [key, field] of Object.entries(changed[index] as object))
            if (typeof field !== "function") Reflect.set(arg, key, field);
      }
      return result;
    };
    const entry = this.functions.get(id) ?? { proxy, uses: 0 };
    entry.uses++;
    this.functions.set(id, entry);
    this.functionIds.set(entry.proxy, id);
    return entry.proxy;
  }
}
