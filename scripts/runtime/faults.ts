export interface Fault {
  readonly source: string;
  readonly cause: string;
  /** Saved data that could not be read; operators are told without asking. */
  readonly needsOperator: boolean;
  count: number;
}

const KEPT_FAULTS = 20;

/** Saved data is damaged, or was written by a newer version. It has been left as it is. */
export class UnreadableStateError extends Error {}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The errors since the script started. One that repeats is logged once and then counted. */
export class Faults {
  readonly recent: Fault[] = [];

  report(source: string, error: unknown): void {
    const cause = causeOf(error);
    const earlier = this.recent.find((fault) => fault.source === source && fault.cause === cause);
    if (earlier) {
      earlier.count++;
      return;
    }
    console.error(`[Maze Escape] ${source}: ${cause}`, error instanceof Error ? `\n${error.stack}` : "");
    this.recent.push({ source, cause, needsOperator: error instanceof UnreadableStateError, count: 1 });
    if (this.recent.length <= KEPT_FAULTS) return;
    const oldestOrdinary = this.recent.findIndex((fault) => !fault.needsOperator);
    this.recent.splice(Math.max(0, oldestOrdinary), 1);
  }
}
