import type { PromiseRealm } from "./script-promise";
import type { EngineModule } from "./typings";

/** All that a pack's script can reach beyond the language. */
export interface ScriptEnvironment {
  readonly fileName: string;
  readonly source: string;
  readonly modules: Partial<Record<EngineModule, Record<string, unknown>>>;
  readonly promises: PromiseRealm;
  now(): number;
  /** Moves the virtual clock for time spent in script code. */
  spend(ms: number): void;
  random(): number;
  log(level: "log" | "info" | "warn" | "error", text: string): void;
}

export interface ScriptInstance {
  /** Runs the module's top level. */
  start(): void;
  /** Runs continuations that the runtime queues by itself, and returns the reasons of unhandled rejections. */
  drain?(): unknown[];
  dispose?(): void;
}

/** A JavaScript engine for pack scripts. */
export interface ScriptRuntime {
  load(environment: ScriptEnvironment): ScriptInstance;
}
