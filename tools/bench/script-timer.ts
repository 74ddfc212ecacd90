import { setFlagsFromString } from "node:v8";
import { createQuickJsRuntime, type LapTimer, type QuickJsRuntime } from "../sim";
import { createPromiseRealm } from "../sim/script/script-promise";

const CALIBRATION_ROUNDS = 12;
const CROSSINGS_PER_ROUND = 5000;

export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Times script code on a busy machine. A lap counts as the smaller of its wall time, which other processes inflate,
 * and its processor time, which Node's other threads inflate; the cost of crossing the bridge is taken off.
 */
class ScriptTimer implements LapTimer {
  crossingMs = 0;
  private wallStart = 0;
  private processorStart = 0;

  start(): void {
    this.processorStart = processorMs();
    this.wallStart = performance.now();
  }

  stop(): number {
    const wall = performance.now() - this.wallStart;
    return Math.max(0, Math.min(wall, processorMs() - this.processorStart) - this.crossingMs);
  }
}

/** Runs a module that needs no engine, and returns the script time between each of its log lines and the next. */
export function timeBetweenLogs(runtime: QuickJsRuntime, source: string): { ms: number; text: string }[] {
  const laps: { ms: number; text: string }[] = [];
  let before: number | undefined;
  const script = runtime.load({
    fileName: "bench.js",
    source,
    modules: {},
    promises: createPromiseRealm(),
    now: () => 0,
    spend: () => undefined,
    random: Math.random,
    log(_level, text) {
      if (before !== undefined) laps.push({ ms: runtime.scriptMs - before, text });
      before = runtime.scriptMs;
    },
  });
  script.start();
  script.dispose?.();
  return laps;
}

/** QuickJS with a calibrated timer: the cheapest round of empty calls to the host gives the cost of a crossing. */
export async function timedRuntime(): Promise<QuickJsRuntime> {
  // Otherwise V8 compiles QuickJS bit by bit, and that would count as script time.
  setFlagsFromString("--no-liftoff");
  setFlagsFromString("--no-wasm-lazy-compilation");
  const timer = new ScriptTimer();
  const runtime = await createQuickJsRuntime({ timer, scriptTimeMovesClock: true });
  const round = `for (let count = 0; count < ${CROSSINGS_PER_ROUND}; count++) Date.now(); console.log();`;
  const rounds = timeBetweenLogs(runtime, round.repeat(CALIBRATION_ROUNDS));
  timer.crossingMs = Math.min(...rounds.map(({ ms }) => ms)) / CROSSINGS_PER_ROUND;
  return runtime;
}
