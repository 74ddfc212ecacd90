import type { Board } from "./board";
import type { StoryEvent } from "./model";
import { liveEvent, type Outcome, type StoryState } from "./state";

/** A game as its player knows it. What has been seen stays seen. */
export class Sight {
  state: StoryState;
  private readonly seen: Uint8Array;

  constructor(
    readonly board: Board,
    first: Outcome,
  ) {
    this.seen = new Uint8Array(board.maze.walls.length);
    this.state = first.state;
    this.advance(first);
  }

  advance({ state, effects }: Outcome): void {
    this.state = state;
    for (const effect of effects) if (effect.kind === "seen") for (const cell of effect.cells) this.seen[cell] = 1;
  }

  isShown(cell: number): boolean {
    return this.state.lit || this.seen[cell] === 1;
  }

  /** The event whose icon is on a cell now. */
  shownEvent(cell: number): StoryEvent | undefined {
    const event = this.isShown(cell) ? liveEvent(this.board, this.state, cell) : undefined;
    return event?.visible ? event : undefined;
  }
}
