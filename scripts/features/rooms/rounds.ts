import * as v from "valibot";
import { countSchema } from "../../core/rules/saved-record";
import type { Saved, Store } from "../../runtime/saved-state";

/** Remembers which chunks have had their turn in the present round, such as a wall cycle or a day. */
export class Rounds {
  private readonly saved: Saved<{ round: number; done: number[] }>;

  constructor(
    store: Store,
    key: string,
    private readonly currentRound: () => number,
  ) {
    this.saved = store.worldOrInitial({
      key,
      version: 1,
      schema: v.object({ round: countSchema, done: v.array(v.number()) }),
      initial: () => ({ round: 0, done: [] }),
      perMaze: true,
    });
  }

  isDue(chunk: number): boolean {
    return !this.done().includes(chunk);
  }

  markDone(chunk: number): void {
    if (this.isDue(chunk)) this.saved.set({ round: this.currentRound(), done: [...this.done(), chunk] });
  }

  private done(): readonly number[] {
    const { round, done } = this.saved.value;
    return round === this.currentRound() ? done : [];
  }
}
