import type { Side } from "../../base/coordinates";
import type { Random } from "../../base/random";
import type { Board } from "./board";
import type { EventOf } from "./model";
import { liveEvent, noBits, unlocks, type Outcome, type StoryState } from "./state";
import { isAnswer } from "./translations";
import { Turn } from "./turn";
import { stepFrom } from "./walls";

// An input that does not fit the state, such as a step in the middle of a fight, changes nothing.

export function begin(board: Board): Outcome {
  const { hero, lit, events, start } = board.maze;
  const spent = noBits(events.length);
  const turn = new Turn(board, { cell: board.startCell, hero, lit, steps: 0, spent, pending: [start] });
  if (board.event(start).once) turn.spend(start);
  return turn.finish();
}

export function step(board: Board, state: StoryState, side: Side, random?: Random): Outcome {
  const cell = stepFrom(board.maze, state.cell, side);
  if (cell === undefined || state.prompt || state.ending) return { state, effects: [] };
  const turn = new Turn(board, state, random);
  const event = liveEvent(board, state, cell);
  if (event?.type === "protected" && !unlocks(state.hero, event)) {
    turn.effects.push({ kind: "seen", cells: [cell] }, { kind: "locked", event });
  } else if (event?.type === "question") {
    turn.effects.push({ kind: "seen", cells: [cell] });
    turn.state.prompt = { kind: "question", event, enters: cell };
  } else {
    turn.state.steps++;
    turn.enter(cell);
  }
  return turn.finish();
}

/** After a wrong answer the question stays open. */
export function answer(board: Board, state: StoryState, reply: string, random?: Random): Outcome {
  const { prompt } = state;
  if (prompt?.kind !== "question") return { state, effects: [] };
  if (isAnswer(board.maze, prompt.event.answers, reply)) return overcome(board, state, random);
  return { state, effects: [{ kind: "wrong-answer", event: prompt.event }] };
}

/** Walks away from a question. Nobody flees a fight. */
export function retreat(board: Board, state: StoryState, random?: Random): Outcome {
  if (state.prompt?.kind !== "question") return { state, effects: [] };
  return new Turn(board, { ...state, prompt: undefined }, random).finish();
}

/** One blow from each side, in the fight's order, unless the first ends it. */
export function fightRound(board: Board, state: StoryState, random: Random): Outcome {
  const { prompt } = state;
  if (prompt?.kind !== "fight") return { state, effects: [] };
  const { event } = prompt;
  const turn = new Turn(board, state, random);
  for (const by of event.opponentFirst ? (["opponent", "hero"] as const) : (["hero", "opponent"] as const)) {
    if (!turn.state.prompt) break;
    const attack = random.pick(by === "hero" ? state.hero.attacks : event.attacks);
    turn.effects.push({ kind: "struck", by, attack });
    if (by === "opponent") turn.changeHp(-attack.hp);
    else if (attack.hp >= prompt.opponentHp) winFight(turn, event);
    else turn.state.prompt = { ...prompt, opponentHp: prompt.opponentHp - attack.hp };
  }
  return turn.finish();
}

/** Settles the open prompt in the hero's favour: the question is answered, or the fight is won unhurt. */
export function overcome(board: Board, state: StoryState, random?: Random): Outcome {
  const { prompt } = state;
  const turn = new Turn(board, { ...state, prompt: undefined }, random);
  if (prompt?.kind === "fight") {
    winFight(turn, prompt.event);
  } else if (prompt?.enters !== undefined) {
    turn.state.steps++;
    turn.enter(prompt.enters);
  } else if (prompt) {
    turn.complete(prompt.event);
  }
  return turn.finish();
}

function winFight(turn: Turn, event: EventOf<"fight">): void {
  turn.state.prompt = undefined;
  turn.complete(event, { kind: "defeated", event });
}
