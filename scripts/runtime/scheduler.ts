/** Lower runs first. A job may add up to 999 to order itself within its class. */
export const Priority = { underfoot: 0, ahead: 1000, animation: 2000, depth: 3000, background: 4000 } as const;

/** Yield this to sleep until the next tick. A plain `yield` only lets the scheduler check the time. */
export const NEXT_TICK = "nextTick";

/** Keep the work between two yields to a millisecond or two. */
export type Steps = Iterator<unknown, unknown, undefined>;

export interface Job {
  priority: number;
  /** True when the steps ran to their end, false when the job was cancelled. Rejects with what they threw. */
  readonly done: Promise<boolean>;
  cancel(): void;
}

interface RunningJob extends Job {
  readonly steps: Steps;
  sleepsInRound: number;
  finish(completed: boolean): void;
  fail(error: unknown): void;
}

const TICK_MS = 50;
/** Above this mean tick length the host is behind, and building gives way to the game. */
const LAGGING_TICK_MS = 56;
const UNDERFOOT_BUDGET_FACTOR = 1.5;
/** An overrun is paid back in later ticks, but never stalls building for longer than this. */
const MAX_DEBT_TICKS = 4;

/** Runs all long work, most urgent first, until the tick's budget is spent. */
export class Scheduler {
  /** The add-on's own time in a tick: a running mean, and the most so far. */
  meanCostMs = 0;
  worstCostMs = 0;
  private readonly jobs = new Set<RunningJob>();
  private round = 0;
  private debtMs = 0;
  private meanTickMs = TICK_MS;
  private lastTickStart: number | undefined;

  constructor(
    private readonly budgetMs: () => number,
    private readonly clock: () => number = () => Date.now(),
  ) {}

  get queueLength(): number {
    return this.jobs.size;
  }

  submit(priority: number, steps: Steps): Job {
    let resolve: (completed: boolean) => void;
    let reject: (error: unknown) => void;
    const job: RunningJob = {
      priority,
      steps,
      sleepsInRound: -1,
      done: new Promise((...settle) => ([resolve, reject] = settle)),
      cancel: () => job.finish(false),
      finish: (completed) => this.jobs.delete(job) && resolve(completed),
      fail: (error) => this.jobs.delete(job) && reject(error),
    };
    this.jobs.add(job);
    return job;
  }

  /** `tickStart` is when the add-on's work in this tick began, so that the features' time counts too. */
  run(tickStart: number): void {
    this.round++;
    const tickMs = Math.min(tickStart - (this.lastTickStart ?? tickStart - TICK_MS), 4 * TICK_MS);
    this.lastTickStart = tickStart;
    this.meanTickMs += (tickMs - this.meanTickMs) / 20;
    const budget = this.meanTickMs > LAGGING_TICK_MS ? this.budgetMs() / 2 : this.budgetMs();

    const workStart = this.clock();
    // However long the features took, building keeps half of its budget, or it could starve for good.
    const start = Math.max(tickStart, workStart - budget / 2) - this.debtMs;
    const spent = (): number => this.clock() - start;
    for (let job = this.mostUrgent(); job; job = this.mostUrgent()) {
      const limit = job.priority < Priority.ahead ? budget * UNDERFOOT_BUDGET_FACTOR : budget;
      if (spent() >= limit) break;
      while (this.step(job) && spent() < limit);
    }
    this.debtMs = Math.min(Math.max(0, spent() - budget), budget * MAX_DEBT_TICKS);

    const cost = this.clock() - tickStart;
    this.meanCostMs += (cost - this.meanCostMs) / 100;
    this.worstCostMs = Math.max(this.worstCostMs, cost);
  }

  private mostUrgent(): RunningJob | undefined {
    let best: RunningJob | undefined;
    for (const job of this.jobs) {
      if (job.sleepsInRound !== this.round && (!best || job.priority < best.priority)) best = job;
    }
    return best;
  }

  /** Whether the job can go on in this tick. */
  private step(job: RunningJob): boolean {
    try {
      const { done, value } = job.steps.next();
      if (done) job.finish(true);
      else if (value === NEXT_TICK) job.sleepsInRound = this.round;
      else return this.jobs.has(job);
    } catch (error) {
      job.fail(error);
    }
    return false;
  }
}
