/** Times one unbroken stretch of script code. */
export interface LapTimer {
  start(): void;
  /** Returns the milliseconds since `start`. */
  stop(): number;
}

function wallTimer(): LapTimer {
  let since = 0;
  return { start: () => void (since = performance.now()), stop: () => performance.now() - since };
}

/** Separates the time and work of script code from that of the simulator and the bridge. */
export class Stopwatch {
  /** Real time spent running script code. */
  scriptMs = 0;
  /** Calls of the interrupt handler while script code ran: one for about 10,000 jumps and calls. It repeats exactly from run to run. */
  work = 0;
  private isInScript = false;
  private billedMs = 0;

  constructor(
    private readonly movesClock: boolean,
    private readonly timer: LapTimer = wallTimer(),
  ) {}

  /** The script time that the virtual clock has yet to move by. */
  takeUnbilledMs(): number {
    const unbilled = this.scriptMs - this.billedMs;
    this.billedMs = this.scriptMs;
    return this.movesClock ? unbilled : 0;
  }

  /** Runs `code` with the watch on (script) or off (host). */
  during<Result>(isScript: boolean, code: () => Result): Result {
    const outer = this.isInScript;
    this.switchTo(isScript);
    try {
      return code();
    } finally {
      this.switchTo(outer);
    }
  }

  countInterrupt(): void {
    if (this.isInScript) this.work++;
  }

  private switchTo(isScript: boolean): void {
    if (this.isInScript) this.scriptMs += this.timer.stop();
    this.isInScript = isScript;
    if (isScript) this.timer.start();
  }
}
