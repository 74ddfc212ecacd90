import * as v from "valibot";
import type { RecordDeclaration } from "../../rules/saved-record";

const MAX_ENTRIES = 10;
/** For each game. Those that have gone longest without a new entry give way. */
const MAX_BOARDS = 60;

const entrySchema = v.object({ player: v.string(), figures: v.array(v.number()) });
const boardSchema = v.object({ game: v.string(), name: v.string(), entries: v.array(entrySchema) });

export type ResultEntry = v.InferOutput<typeof entrySchema>;
export type ResultBoard = v.InferOutput<typeof boardSchema>;

export const RESULT_BOARDS: RecordDeclaration<ResultBoard[]> = {
  key: "arcadeResults",
  version: 1,
  schema: v.array(boardSchema),
  initial: () => [],
};

function compare(a: ResultEntry, b: ResultEntry): number {
  return a.figures.map((figure, index) => figure - (b.figures[index] ?? 0)).find((lead) => lead !== 0) ?? 0;
}

/** A board keeps each player's best, and the earlier of two equals ranks higher. Undefined if nothing changes. */
export function withResult(
  boards: readonly ResultBoard[],
  { game, name }: Omit<ResultBoard, "entries">,
  entry: ResultEntry,
): { boards: ResultBoard[]; rank: number } | undefined {
  const board = boards.find((other) => other.game === game && other.name === name);
  const entries = [...(board?.entries ?? []), entry]
    .sort(compare)
    .filter(({ player }, index, all) => all.findIndex((other) => other.player === player) === index)
    .slice(0, MAX_ENTRIES);
  if (!entries.includes(entry)) return undefined;
  const ofGame = [{ game, name, entries }, ...boards.filter((other) => other.game === game && other !== board)];
  return {
    boards: [...ofGame.slice(0, MAX_BOARDS), ...boards.filter((other) => other.game !== game)],
    rank: entries.indexOf(entry) + 1,
  };
}
