interface Timer {
  /** Undefined once cancelled, which also breaks the cycle through an action that cancels its own timer. */
  action: (() => void) | undefined;
  readonly period: number | undefined;
}

/** All of the add-on's timers, driven by one engine callback. */
export class Ticker {
  /** Ticks since the script started. It restarts at 0, so never save it. */
  now = 0;
  private readonly due = new Map<number, Timer[]>();
  private repeating = 0;

  /** Both return a function that cancels the timer. Actions must not throw. */
  after(ticks: number, action: () => void): () => void {
    return this.add(ticks, { action, period: undefined });
  }

  /** First runs are spread over the period, so that timers with the same period do not share a tick. */
  every(ticks: number, action: () => void): () => void {
    return this.add(1 + (this.repeating++ % ticks), { action, period: ticks });
  }

  advance(): void {
    const timers = this.due.get(++this.now);
    if (!timers) return;
    this.due.delete(this.now);
    for (const timer of timers) {
      if (!timer.action) continue;
      if (timer.period !== undefined) this.schedule(timer.period, timer);
      timer.action();
    }
  }

  private add(ticks: number, timer: Timer): () => void {
    this.schedule(ticks, timer);
    return () => (timer.action = undefined);
  }

  private schedule(ticks: number, timer: Timer): void {
    const tick = this.now + Math.max(1, Math.round(ticks));
    const timers = this.due.get(tick);
    if (timers) timers.push(timer);
    else this.due.set(tick, [timer]);
  }
}
