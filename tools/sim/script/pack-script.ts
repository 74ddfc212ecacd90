import type { BlockCustomComponent, ItemCustomComponent } from "@minecraft/server";
import type { Pack } from "../packs/pack-archive";
import type { Engine } from "../world/engine";
import { fromScript, toScript } from "./script-classes";
import { createPromiseRealm } from "./script-promise";
import type { ScriptEnvironment, ScriptInstance, ScriptRuntime } from "./script-runtime";
import { TaskQueue } from "./task-queue";

export type ExecutionMode = "early" | "restricted" | "normal";
export type ScriptCallback = (...args: never[]) => unknown;

export interface ScriptError {
  readonly kind: "uncaught" | "unhandled rejection" | "console.error" | "unimplemented" | "refused" | "watchdog";
  readonly tick: number;
  readonly pack: string;
  readonly message: string;
  readonly stack?: string;
}

export interface Deferred {
  readonly promise: Promise<never>;
  resolve(value?: unknown): void;
  reject(error: Error): void;
}

let running: PackScript | undefined;

/** The script on whose behalf the engine is being called. */
export function runningScript(): PackScript {
  if (!running) throw new Error("The engine was called from outside a script.");
  return running;
}

/** One run of one pack's script, from load to reload or shutdown. */
export class PackScript {
  mode: ExecutionMode = "early";
  readonly tasks = new TaskQueue();
  /** By signal (`after.entityHurt`), each callback with its filter options. */
  readonly subscriptions = new Map<string, Map<ScriptCallback, unknown>>();
  readonly blockComponents = new Map<string, BlockCustomComponent>();
  readonly itemComponents = new Map<string, ItemCustomComponent>();
  private readonly promises = createPromiseRealm();
  private instance: ScriptInstance | undefined;
  private depth = 0;

  constructor(
    readonly engine: Engine,
    readonly pack: Pack,
  ) {}

  start(runtime: ScriptRuntime, code: Pick<ScriptEnvironment, "fileName" | "source" | "modules" | "random">): void {
    const { engine } = this;
    const instance = (this.instance = runtime.load({
      ...code,
      promises: this.promises,
      spend: (ms) => engine.meter.spendScriptTime(ms),
      now: () => engine.meter.readClock(),
      log: (level, text) => {
        engine.log.push({ tick: engine.tick, level, text });
        if (level === "error") this.report("console.error", text);
      },
    }));
    this.enter("early", () => instance.start());
  }

  get isRunning(): boolean {
    return this.depth > 0;
  }

  dispose(): void {
    this.instance?.dispose?.();
  }

  report(kind: ScriptError["kind"], error: unknown): void {
    const { stack } = (error ?? {}) as { stack?: string };
    this.engine.errors.push({ kind, tick: this.engine.tick, pack: this.pack.name, message: String(error), stack });
  }

  /** Runs code with this script's identity and the privileges of `mode`. */
  enterUnguarded<Result>(mode: ExecutionMode, code: () => Result): Result {
    const outer = { script: running, mode: this.mode };
    setRunning(this);
    this.mode = mode;
    this.depth++;
    try {
      return code();
    } finally {
      if (this.depth === 1 && mode !== "restricted") this.runContinuations();
      this.depth--;
      this.mode = outer.mode;
      setRunning(outer.script);
    }
  }

  /** Runs script code. What it throws is recorded, and gives undefined. */
  enter<Result>(mode: ExecutionMode, code: () => Result): Result | undefined {
    try {
      return this.enterUnguarded(mode, code);
    } catch (error) {
      this.report("uncaught", error);
      return undefined;
    }
  }

  readonly invoke = <Result>(code: () => Result): Result | undefined => this.enter("normal", code);

  /** Calls back with models as script objects. The `writable` fields of the first argument are copied back. */
  call(mode: ExecutionMode, callback: ScriptCallback, args: unknown[], writable: readonly string[] = []): unknown {
    return this.enter(mode, () => {
      const given = args.map(toScript) as Record<string, unknown>[];
      try {
        return fromScript(callback(...(given as never[])));
      } finally {
        for (const key of writable) (args[0] as Record<string, unknown>)[key] = fromScript(given[0]?.[key]);
      }
    });
  }

  /** A promise for the script. Once settled, it continues in the script's next turn. */
  defer(): Deferred {
    let settle: Omit<Deferred, "promise"> | undefined;
    const promise = new this.promises.Promise(
      (resolve, reject) => (settle = { resolve: (value) => resolve(toScript(value)), reject }),
    );
    return { promise: promise as Promise<never>, ...(settle as Omit<Deferred, "promise">) };
  }

  private runContinuations(): void {
    for (const reason of this.promises.drain()) this.report("unhandled rejection", reason);
    for (const reason of this.instance?.drain?.() ?? []) this.report("unhandled rejection", reason);
  }
}

function setRunning(script: PackScript | undefined): void {
  running = script;
}
