import type {
  QuickJSContext,
  QuickJSHandle,
  QuickJSRuntime,
  QuickJSWASMModule,
  VmCallResult,
} from "quickjs-emscripten-core";
import { scriptClass } from "../script/script-classes";
import type { ScriptEnvironment, ScriptInstance } from "../script/script-runtime";
import { DECLARED_CLASSES, type EngineModule } from "../script/typings";
import { GUEST_SOURCE } from "./guest-source";
import type { Stopwatch } from "./stopwatch";
import { ValueCodec } from "./value-codec";

const HELPERS = ["pack", "unpack", "prepare", "collect", "settle", "release", "sweep", "offer"] as const;
type Helper = (typeof HELPERS)[number];
type Callable = (...args: unknown[]) => unknown;
type Request = [operation: string, target: unknown, key: string, args?: unknown[]];

const STACK_BYTES = 256 * 1024;
/** Work in one callback that counts as a hang: several seconds. */
const WATCHDOG_WORK = 20_000;
const SWEEP_EVERY_OBJECTS = 2000;

const CLASS_LIST = JSON.stringify(
  [...DECLARED_CLASSES.values()].map(({ name, parent, constants, members }) => ({
    name,
    parent,
    constants,
    members: members.map((member) => [member.name, member.kind, member.isStatic]),
  })),
);

/** One pack's script in its own QuickJS runtime, as in the game. */
export class QuickJsScript implements ScriptInstance {
  private readonly runtime: QuickJSRuntime;
  private readonly context: QuickJSContext;
  private readonly helpers: Record<Helper, QuickJSHandle>;
  /** The callback or job behind each task id. */
  private readonly tasks = new Map<unknown, object>();
  private workLimit = Infinity;
  private sweepAt = SWEEP_EVERY_OBJECTS;
  private readonly codec: ValueCodec = new ValueCodec({
    call: (id, args) => this.callGuest(id, args),
    settle: (...settlement) => this.ask("settle", this.codec.encode(settlement)).dispose(),
    release: (id) => this.ask("release", id).dispose(),
  });

  constructor(
    module: QuickJSWASMModule,
    private readonly environment: ScriptEnvironment,
    private readonly stopwatch: Stopwatch,
    private readonly onDispose: () => void,
  ) {
    this.runtime = module.newRuntime({ maxStackSizeBytes: STACK_BYTES });
    this.runtime.setInterruptHandler(() => {
      stopwatch.countInterrupt();
      return stopwatch.work > this.workLimit;
    });
    this.runtime.setModuleLoader((name) => this.moduleSource(name));
    const context = (this.context = this.runtime.newContext());
    const numberFrom = (source: () => number): QuickJSHandle =>
      context.newFunction("", () => context.newNumber(source()));
    const inputs = [
      context.newFunction("native", (request) => this.serve(request)),
      numberFrom(() => {
        environment.spend(stopwatch.takeUnbilledMs());
        return environment.now();
      }),
      numberFrom(environment.random),
      context.unwrapResult(context.evalCode(CLASS_LIST)),
    ];
    const bridge = context
      .unwrapResult(context.evalCode(GUEST_SOURCE, "bridge.js"))
      .consume((install) => context.unwrapResult(context.callFunction(install, context.undefined, inputs)));
    this.helpers = Object.fromEntries(
      HELPERS.map((name) => [name, context.getProp(bridge, name)]),
    ) as typeof this.helpers;
    for (const handle of [bridge, ...inputs]) handle.dispose();
    this.ask("offer", this.codec.encode(environment.modules)).dispose();
  }

  /** Includes the bridge's classes. It walks the whole heap, so ask seldom. */
  get heapBytes(): number {
    this.sweep();
    const usage = this.runtime
      .computeMemoryUsage()
      .consume((handle) => this.context.dump(handle) as { memory_used_size: number });
    return usage.memory_used_size;
  }

  start(): void {
    const { source, fileName } = this.environment;
    const result = this.runScript(() => this.context.evalCode(source, fileName, { type: "module" }));
    const state = this.context.getPromiseState(result);
    if (state.type === "fulfilled" && !state.notAPromise) state.value.dispose();
    result.dispose();
    if (state.type === "rejected") throw this.takeError(state.error);
  }

  /** This build of QuickJS does not report unhandled rejections. */
  drain(): unknown[] {
    if (this.codec.objectCount > this.sweepAt) this.sweep();
    const failures = this.runtime.hasPendingJob() ? this.runPendingJobs() : [];
    this.environment.spend(this.stopwatch.takeUnbilledMs());
    return failures;
  }

  private runPendingJobs(): unknown[] {
    this.workLimit = this.stopwatch.work + WATCHDOG_WORK;
    const { error } = this.stopwatch.during(true, () => this.runtime.executePendingJobs());
    return error ? [this.takeError(error)] : [];
  }

  dispose(): void {
    for (const handle of Object.values(this.helpers)) handle.dispose();
    this.context.dispose();
    this.runtime.dispose();
    this.onDispose();
  }

  private moduleSource(name: string): string {
    const exports = this.environment.modules[name as EngineModule];
    if (!exports) throw new ReferenceError(`Import [${name}] not found: the manifest does not depend on it.`);
    return `export const { ${Object.keys(exports).join(", ")} } = engineModules[${JSON.stringify(name)}];`;
  }

  private help(helper: Helper, ...args: QuickJSHandle[]): QuickJSHandle {
    return this.context.unwrapResult(this.context.callFunction(this.helpers[helper], this.context.undefined, args));
  }

  private ask(helper: Helper, data: unknown): QuickJSHandle {
    return this.context.newString(JSON.stringify(data)).consume((json) => this.help(helper, json));
  }

  private read(json: QuickJSHandle): unknown {
    return this.codec.decode(JSON.parse(json.consume((handle) => this.context.getString(handle))));
  }

  private takeError(error: QuickJSHandle): unknown {
    this.workLimit = Infinity;
    return error.consume((handle) => this.read(this.help("pack", handle)));
  }

  private sweep(): void {
    this.codec.forgetObjects(this.read(this.help("sweep")) as number[]);
    this.sweepAt = this.codec.objectCount + SWEEP_EVERY_OBJECTS;
  }

  private runScript(code: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    this.workLimit = this.stopwatch.work + WATCHDOG_WORK;
    const result = this.stopwatch.during(true, code);
    if (result.error) throw this.takeError(result.error);
    return result.value;
  }

  private callGuest(id: number, args: unknown[]): [unknown, unknown[]] {
    const { context } = this;
    const thunk = this.ask("prepare", [{ $: "function", id }, this.codec.encode(args)]);
    this.runScript(() => thunk.consume((handle) => context.callFunction(handle, context.undefined))).dispose();
    return this.read(this.help("collect")) as [unknown, unknown[]];
  }

  private serve(request: QuickJSHandle): VmCallResult<QuickJSHandle> {
    const reply = (value: unknown): QuickJSHandle =>
      value === undefined
        ? this.context.undefined
        : typeof value === "number"
          ? this.context.newNumber(value)
          : this.ask("unpack", this.codec.encode(value));
    try {
      return { value: reply(this.perform(this.read(this.help("pack", request)) as Request)) };
    } catch (error) {
      return { error: reply(error) };
    }
  }

  private perform([operation, target, key, args = []]: Request): unknown {
    if (operation === "log") return this.environment.log(target as "log", key);
    if (operation === "new") return new (scriptClass(target as string))(...args);
    if (operation === "apply") return (target as Callable)(...args);
    const owner = (typeof target === "string" ? scriptClass(target) : target) as Record<string, unknown>;
    if (operation === "get") return owner[key];
    if (operation === "set") return void (owner[key] = args[0]);
    const call = (given: unknown[]): unknown => (owner[key] as Callable).apply(owner, given);
    return owner.constructor.name === "System" ? this.trackTask(key, args, call) : call(args);
  }

  /** Lets go of a task's callback once it has run or been cleared, or the heap would grow with every `system.run`. */
  private trackTask(method: string, args: unknown[], call: (args: unknown[]) => unknown): unknown {
    const end = (id: unknown): void => {
      const callback = this.tasks.get(id);
      if (callback && this.tasks.delete(id)) this.codec.release(callback);
    };
    if (method.startsWith("clear")) end(args[0]);
    if (!method.startsWith("run")) return call(args);
    const [task, ...rest] = args as [Callable & Iterator<void>, ...unknown[]];
    const once = (): void => {
      try {
        task();
      } finally {
        end(id);
      }
    };
    const next = (): IteratorResult<void> => {
      const step = task.next();
      if (step.done) end(id);
      return step;
    };
    const id = call([method === "runInterval" ? task : method === "runJob" ? { next } : once, ...rest]);
    this.tasks.set(id, task);
    return id;
  }
}
