import type { Board } from "../board";

/** The cells whose events a cell's own event fires by moving the hero there. */
function firedFrom(board: Board, cell: number): number[] {
  const index = board.placed.get(cell);
  if (index === undefined) return [];
  const own = board.event(index);
  // Coming back to a spent event ends a chain, so its rewards can't close a ring.
  return (own.once ? [own] : board.withRewards(index)).flatMap((event) => {
    if (event.type !== "move") return [];
    const target = board.eventOn(event.to);
    return target?.type === "move" && target.to === cell ? [] : [event.to];
  });
}

/** The cells of one ring of moves that would pass the hero round and round, if there is any. */
export function findMoveRing(board: Board): number[] | undefined {
  const cleared = new Set<number>();
  for (const first of board.placed.keys()) {
    const trail = [{ cell: first, ahead: firedFrom(board, first) }];
    const onTrail = new Set([first]);
    for (let last = trail.at(-1); last; last = trail.at(-1)) {
      const next = last.ahead.pop();
      if (next === undefined) {
        cleared.add(last.cell);
        onTrail.delete(last.cell);
        trail.pop();
      } else if (onTrail.has(next)) {
        const cells = [...onTrail];
        return cells.slice(cells.indexOf(next));
      } else if (!cleared.has(next)) {
        onTrail.add(next);
        trail.push({ cell: next, ahead: firedFrom(board, next) });
      }
    }
  }
  return undefined;
}
