import variant from "@jitl/quickjs-singlefile-cjs-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule } from "quickjs-emscripten-core";
import type { ScriptRuntime } from "../script/script-runtime";
import { QuickJsScript } from "./quickjs-script";
import { type LapTimer, Stopwatch } from "./stopwatch";

declare const WebAssembly: { Memory: new (limits: { initial: number; maximum: number }) => never };

const PAGES_PER_MB = 16;
/** The game stops a server whose scripts use more. QuickJS's own limit misses small allocations. */
const MEMORY_LIMIT_MB = 250;

/** The figures add up over every script that the runtime has loaded. */
export interface QuickJsRuntime extends ScriptRuntime {
  /** Real time in script code, without the simulator and the bridge. */
  readonly scriptMs: number;
  /** A count of script work with no noise: one for about 10,000 jumps and calls. */
  readonly work: number;
  heapBytes(): number;
}

export interface QuickJsOptions {
  /** Lets real script time move `Date.now`, as in the game. Runs then no longer repeat exactly. */
  readonly scriptTimeMovesClock?: boolean;
  /** Wall time unless given. */
  readonly timer?: LapTimer;
}

/** Stops the watch at the edge of WebAssembly. The library's own wrapping of a host call takes longer than most script between two calls. */
function pauseDuringHostCalls(module: QuickJSWASMModule, stopwatch: Stopwatch): void {
  const { callbacks } = Reflect.get(module, "module") as { callbacks: { callFunction(...args: unknown[]): unknown } };
  const { callFunction } = callbacks;
  callbacks.callFunction = (...args) => stopwatch.during(false, () => callFunction(...args));
}

/** Runs each pack's script byte for byte in QuickJS, the game's engine. Pass it as the simulator's `runtime`. */
export async function createQuickJsRuntime({
  scriptTimeMovesClock = false,
  timer,
}: QuickJsOptions = {}): Promise<QuickJsRuntime> {
  const wasmMemory = new WebAssembly.Memory({ initial: 16 * PAGES_PER_MB, maximum: MEMORY_LIMIT_MB * PAGES_PER_MB });
  const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  const stopwatch = new Stopwatch(scriptTimeMovesClock, timer);
  pauseDuringHostCalls(module, stopwatch);
  const scripts = new Set<QuickJsScript>();
  return {
    load(environment) {
      const script: QuickJsScript = new QuickJsScript(module, environment, stopwatch, () => scripts.delete(script));
      scripts.add(script);
      return script;
    },
    get scriptMs() {
      return stopwatch.scriptMs;
    },
    get work() {
      return stopwatch.work;
    },
    heapBytes: () => [...scripts].reduce((sum, script) => sum + script.heapBytes, 0),
  };
}
