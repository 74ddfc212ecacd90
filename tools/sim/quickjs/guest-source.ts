/**
 * The half of the bridge that runs inside QuickJS. Values cross as JSON, in which an object with `$` stands for
 * something that JSON cannot hold. Only the small stubs run in script time; the host calls all the rest.
 */
export const GUEST_SOURCE = `(native, now, random, classList) => {
  const { WeakRef, Date: RealDate } = globalThis;
  const ID = Symbol("host object");
  const classes = {};
  const wrappers = new Map();
  const held = new Map();
  const heldIds = new WeakMap();
  const settlers = new Map();
  let lastId = 0;
  let outcome;

  const hold = (value) => {
    if (!heldIds.has(value)) heldIds.set(value, ++lastId);
    held.set(heldIds.get(value), value);
    return heldIds.get(value);
  };
  const mapFields = (object, convert) => {
    const copy = {};
    for (const key in object) copy[key] = convert(object[key]);
    return copy;
  };

  function encode(value) {
    if (value === undefined) return { $: "undefined" };
    if (typeof value === "number") return Number.isFinite(value) ? value : { $: "number", text: String(value) };
    if (typeof value === "function" && !value[ID]) return { $: "function", id: hold(value) };
    if (typeof value === "function") return { $: "object", id: value[ID] };
    if (typeof value !== "object" || value === null) return value;
    if (value[ID]) return { $: "object", id: value[ID] };
    if (Array.isArray(value)) return value.map(encode);
    if (value instanceof Error) return { $: "error", name: value.name, message: value.message, stack: value.stack };
    if (typeof value.next === "function") return { $: "job", id: hold(() => value.next()) };
    return mapFields(value, encode);
  }

  function decode(value) {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(decode);
    const { $: kind, id, name } = value;
    if (kind === undefined) return mapFields(value, decode);
    if (kind === "undefined") return undefined;
    if (kind === "number") return Number(value.text);
    if (kind === "function") return held.get(id);
    if (kind === "class") return classes[name];
    if (kind === "promise") return new Promise((resolve, reject) => settlers.set(id, { resolve, reject }));
    if (kind === "error") {
      const error = Object.assign(new Error(value.message), { name }, decode(value.fields));
      return Object.setPrototypeOf(error, (classes[name] ?? globalThis[name] ?? Error).prototype);
    }
    let wrapper = wrappers.get(id)?.deref();
    if (!wrapper) {
      wrapper = kind === "method" ? (...args) => native(["apply", wrapper, "", args]) : Object.create(classes[name].prototype);
      wrapper[ID] = id;
      wrappers.set(id, new WeakRef(wrapper));
    }
    return wrapper;
  }

  for (const { name } of classList) {
    classes[name] = { [name]: function (...args) { return native(["new", name, "", args]); } }[name];
  }
  for (const { name, parent, constants, members } of classList) {
    const made = Object.assign(classes[name], constants);
    if (parent) Object.setPrototypeOf(made.prototype, (classes[parent] ?? Error).prototype);
    for (const [key, kind, isStatic] of parent === "Error" ? [] : members) {
      const method = { writable: true, value(...args) { return native(["call", isStatic ? name : this, key, args]); } };
      const property = { get() { return native(["get", this, key]); }, set(value) { native(["set", this, key, [value]]); } };
      Object.defineProperty(isStatic ? made : made.prototype, key, kind === "method" ? method : property);
    }
  }
  classes.BlockLocationIterator.prototype[Symbol.iterator] = function () { return this; };

  const logger = (level) => (...parts) => native(["log", level, parts.map(String).join(" ")]);
  globalThis.console = { log: logger("log"), info: logger("info"), warn: logger("warn"), error: logger("error") };
  globalThis.Date = class extends RealDate {
    constructor(...args) { super(...(args.length > 0 ? args : [now()])); }
    static now = now;
  };
  Math.random = random;
  const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  for (const helper of Object.getOwnPropertyNames(iteratorPrototype)) delete iteratorPrototype[helper];
  for (const name of ["eval", "Iterator", "Atomics", "SharedArrayBuffer"]) delete globalThis[name];

  return {
    pack: (value) => JSON.stringify(encode(value)),
    unpack: (json) => decode(JSON.parse(json)),
    prepare(json) {
      const [callee, args] = decode(JSON.parse(json));
      return () => void (outcome = [callee(...args), args]);
    },
    collect: () => JSON.stringify(encode(outcome[0] instanceof Promise ? [undefined, outcome[1]] : outcome)),
    settle(json) {
      const [id, how, value] = decode(JSON.parse(json));
      settlers.get(id)[how](value);
      settlers.delete(id);
    },
    release: (json) => void held.delete(JSON.parse(json)),
    sweep() {
      const dead = [...wrappers.keys()].filter((id) => !wrappers.get(id).deref());
      for (const id of dead) wrappers.delete(id);
      return JSON.stringify(dead);
    },
    offer: (json) => void Object.defineProperty(globalThis, "engineModules", { value: decode(JSON.parse(json)) }),
  };
}`;
