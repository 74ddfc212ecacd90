import { CONTROL_CHARACTERS } from "../../texts/message";
import type { Random } from "../../base/random";
import { seconds } from "../../base/time";
import { DIRECTIONS, onBoard, type Direction } from "../arcade/board";
import { Canvas } from "./canvas";
import { edgeKey, type DuelMaze } from "./maze";

export const TURN_TICKS = seconds(30);
export const RECONNECT_TICKS = seconds(60);
/** Letting this many turns in a row run out counts as giving up, so that an abandoned duel ends. */
export const MAX_MISSED_TURNS = 5;
const MAX_CHAT_LENGTH = 200;
export const MAX_NAME_LENGTH = 20;

export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** What both players may know. A move does not say whether it worked. */
export type DuelEvent =
  | { readonly kind: "move"; readonly seat: Seat; readonly direction: Direction }
  | { readonly kind: "timeout" | "won" | "gaveUp"; readonly seat: Seat };

export type Typed =
  | { readonly kind: "move"; readonly direction: Direction }
  | { readonly kind: "chat"; readonly words: string }
  | { readonly kind: "unknownCommand" | "empty" };

/** One line of visible characters, cut to a length. */
export function tidyLine(typed: string, maxLength: number): string {
  const line = typed
    .replace(/§[0-9a-v]?/gi, "")
    .replace(CONTROL_CHARACTERS, " ")
    .replace(/\s+/g, " ");
  return [...line.trim()].slice(0, maxLength).join("").trim();
}

/** Reads what a player wrote in the log's text field. */
export function parseTyped(typed: string): Typed {
  const words = tidyLine(typed, MAX_CHAT_LENGTH);
  if (words === "") return { kind: "empty" };
  if (!words.startsWith("/")) return { kind: "chat", words };
  const direction = DIRECTIONS.find((name) => `/${name}` === words.toLowerCase());
  return direction ? { kind: "move", direction } : { kind: "unknownCommand" };
}

export class Duel {
  readonly canvases: readonly [Canvas, Canvas];
  turn: Seat;
  ticksLeft = TURN_TICKS;
  result: { readonly winner: Seat; readonly byExit: boolean } | undefined;
  private readonly missedTurns: [number, number] = [0, 0];

  constructor(
    private readonly maze: DuelMaze,
    random: Random,
  ) {
    this.canvases = [new Canvas(maze, maze.starts[0]), new Canvas(maze, maze.starts[1])];
    this.turn = random.pick(SEATS);
  }

  /** A bump uses the turn too. Out of turn, or after the end, nothing happens. */
  move(seat: Seat, direction: Direction): DuelEvent[] {
    if (this.result || seat !== this.turn) return [];
    const canvas = this.canvases[seat];
    canvas.record(direction, !this.maze.open.has(edgeKey(this.maze, canvas.position, direction)));
    this.missedTurns[seat] = 0;
    const moved: DuelEvent = { kind: "move", seat, direction };
    if (onBoard(canvas, canvas.position)) {
      this.passTurn();
      return [moved];
    }
    this.result = { winner: seat, byExit: true };
    return [moved, { kind: "won", seat }];
  }

  giveUp(seat: Seat): DuelEvent[] {
    if (this.result) return [];
    this.result = { winner: otherSeat(seat), byExit: false };
    return [{ kind: "gaveUp", seat }];
  }

  /** Runs the turn timer for one tick. */
  tick(): DuelEvent[] {
    if (this.result || --this.ticksLeft > 0) return [];
    const seat = this.turn;
    this.passTurn();
    return [{ kind: "timeout", seat }, ...(++this.missedTurns[seat] >= MAX_MISSED_TURNS ? this.giveUp(seat) : [])];
  }

  private passTurn(): void {
    this.turn = otherSeat(this.turn);
    this.ticksLeft = TURN_TICKS;
  }
}
