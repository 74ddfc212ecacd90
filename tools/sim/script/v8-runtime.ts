import { compileFunction, runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import type { ScriptEnvironment, ScriptRuntime } from "./script-runtime";
import type { EngineModule } from "./typings";

const LANGUAGE_GLOBALS = runInNewContext("Object.getOwnPropertyNames(globalThis)") as string[];
const NOT_IN_THE_GAME = ["Intl", "WebAssembly", "Atomics", "SharedArrayBuffer", "Iterator", "eval"];
const ABSENT = [
  ...Object.getOwnPropertyNames(globalThis).filter((name) => !LANGUAGE_GLOBALS.includes(name) && /^\w+$/.test(name)),
  ...NOT_IN_THE_GAME,
];
const PARAMETERS = [...new Set(["Math", "Date", "Promise", "console", "globalThis", "require", "module", ...ABSENT])];

const compiled = new Map<string, (...globals: unknown[]) => void>();

/** Compiles once for each source, so later worlds reuse optimised code. Each call makes a fresh module instance. */
function compile({ source, fileName }: ScriptEnvironment): (...globals: unknown[]) => void {
  let run = compiled.get(source);
  if (!run) {
    // Without native async functions, every continuation goes through the Promise that we pass in.
    const supported = { "async-await": false, "async-generator": false, "for-await": false };
    const { code } = transformSync(source, { format: "cjs", supported, sourcefile: fileName });
    run = compileFunction(`(function () {"use strict";${code}\n})();`, PARAMETERS, {
      filename: fileName,
    }) as () => void;
    compiled.set(source, run);
  }
  return run;
}

function virtualDate(now: () => number): DateConstructor {
  return new Proxy(Date, {
    get: (target, key) => (key === "now" ? now : (Reflect.get(target, key) as unknown)),
    construct: (target, args) => Reflect.construct(target, args.length === 0 ? [now()] : args) as Date,
  });
}

function globalsFor(environment: ScriptEnvironment): Record<string, unknown> {
  const available = LANGUAGE_GLOBALS.filter((name) => !NOT_IN_THE_GAME.includes(name));
  const levels = ["log", "info", "warn", "error"] as const;
  const globals: Record<string, unknown> = {
    ...Object.fromEntries(available.map((name) => [name, Reflect.get(globalThis, name) as unknown])),
    Math: Object.create(Math, { random: { value: environment.random } }) as Math,
    Date: virtualDate(environment.now),
    Promise: environment.promises.Promise,
    console: Object.fromEntries(
      levels.map((level) => [level, (...parts: unknown[]) => environment.log(level, parts.map(String).join(" "))]),
    ),
  };
  globals.globalThis = globals;
  return globals;
}

/** Runs scripts in Node's own engine, with the globals that the game lacks shadowed. */
export const v8Runtime: ScriptRuntime = {
  load: (environment) => ({
    start() {
      const require = (name: string): unknown => {
        const exports = environment.modules[name as EngineModule];
        if (!exports) throw new ReferenceError(`Import [${name}] not found: the manifest does not depend on it.`);
        return exports;
      };
      const scope: Record<string, unknown> = { ...globalsFor(environment), require, module: {} };
      compile(environment)(...PARAMETERS.map((name) => scope[name]));
    },
  }),
};
