interface Timer {
  readonly callback: () => void;
  readonly interval: number | undefined;
  due: number;
}

type Invoke = <Result>(callback: () => Result) => Result | undefined;

/** The game promises jobs no fixed share of a tick. These are the simulator's limits. */
const JOB_BUDGET = { ms: 4, steps: 200 };

/** One script's `system.run`, `runTimeout`, `runInterval` and `runJob`. */
export class TaskQueue {
  private readonly timers = new Map<number, Timer>();
  private readonly jobs = new Map<number, Iterator<void>>();
  private lastId = 0;
  private lastRunTick = -1;

  /** A `due` tick whose timers have already begun means the next one. */
  schedule(callback: () => void, due: number, interval?: number): number {
    this.timers.set(++this.lastId, { callback, interval, due: Math.max(due, this.lastRunTick + 1) });
    return this.lastId;
  }

  addJob(job: Iterator<void>): number {
    this.jobs.set(++this.lastId, job);
    return this.lastId;
  }

  clear(id: number): void {
    this.timers.delete(id);
    this.jobs.delete(id);
  }

  runTimers(tick: number, invoke: Invoke): void {
    this.lastRunTick = tick;
    for (const [id, timer] of this.timers) {
      if (timer.due > tick) continue;
      if (timer.interval === undefined) this.timers.delete(id);
      else timer.due = tick + timer.interval;
      invoke(timer.callback);
    }
  }

  runJobs(busyMs: () => number, invoke: Invoke): void {
    const deadline = this.jobs.size > 0 ? busyMs() + JOB_BUDGET.ms : 0;
    for (let step = 0; step < JOB_BUDGET.steps && this.jobs.size > 0 && busyMs() < deadline; step++) {
      for (const [id, job] of [...this.jobs]) {
        if (this.jobs.has(id) && invoke(() => job.next().done === true) !== false) this.jobs.delete(id);
      }
    }
  }
}
