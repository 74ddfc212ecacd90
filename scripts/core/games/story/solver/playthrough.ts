import type { Side } from "../../../base/coordinates";
import type { Board } from "../board";
import { begin, overcome, step } from "../rules";
import type { Outcome } from "../state";

/** An outcome, then what follows from answering every question and winning every fight unhurt. */
export function settle(board: Board, first: Outcome): Outcome[] {
  const outcomes = [first];
  for (let { state } = first; state.prompt && outcomes.length <= board.maze.events.length;) {
    const next = overcome(board, state);
    outcomes.push(next);
    state = next.state;
  }
  return outcomes;
}

/** Every outcome along a route, with no random events. */
export function* playthrough(board: Board, route: readonly Side[]): Generator<Outcome> {
  let outcomes = settle(board, begin(board));
  for (const side of route) {
    yield* outcomes;
    outcomes = settle(board, step(board, (outcomes.at(-1) as Outcome).state, side));
  }
  yield* outcomes;
}
