import { ownId } from "../../core/base/ids";
import type { Square } from "../../core/games/arcade/board";
import { bugPosition, standingOnTile } from "../../core/games/crossing/board-plan";
import { tileAt } from "../../core/games/crossing/layout";
import type { Crossing } from "../../core/games/crossing/rules";
import type { Puppet } from "./puppets";

const BUG = ownId("bug");
/** More than can happen in one tick. */
const DEALS_TOLD_APART = 16;
const EAST = -90;
const TOWARDS_CAMERA = 0;
/** In tiles. Figures further off are taken away before their chunks unload, where nothing could remove them. */
const VIEW_RANGE = 14;
/** The pad under a key or a star shows what it is even without its token. */
const MAX_TOKENS = 24;

function inView(player: Square, { row, col }: Square): boolean {
  const down = row - player.row;
  const across = col - player.col;
  return down * down + across * across <= VIEW_RANGE * VIEW_RANGE;
}

export function bugFigures({ bugs, deals, level, player }: Crossing): Puppet[] {
  const figures: Puppet[] = [];
  bugs.forEach((bug, index) => {
    if (!inView(player, bug)) return;
    const key = (bug.laps * bugs.length + index) * DEALS_TOLD_APART + (deals % DEALS_TOLD_APART);
    figures.push({ key, typeId: BUG, position: bugPosition(level, bug), yaw: EAST });
  });
  return figures;
}

/** The keys and stars nearest to the player, and the princess once she has appeared. */
export function standingFigures({ level, player, princess }: Crossing): Puppet[] {
  const found: { name: string; square: Square; distance: number }[] = [];
  for (let row = player.row - VIEW_RANGE; row <= player.row + VIEW_RANGE; row++) {
    for (const { index: col } of level.rows[row]?.matchAll(/[kS]/g) ?? []) {
      if (!inView(player, { row, col }) || (princess?.row === row && princess.col === col)) continue;
      const distance = Math.abs(row - player.row) + Math.abs(col - player.col);
      found.push({ name: `crossing_${tileAt(level, { row, col })}`, square: { row, col }, distance });
    }
  }
  const nearest = found.sort((a, b) => a.distance - b.distance).slice(0, MAX_TOKENS);
  return [...nearest, ...(princess ? [{ name: "princess", square: princess }] : [])].map(({ name, square }) => ({
    key: `${name}/${square.row}/${square.col}`,
    typeId: ownId(name),
    position: standingOnTile(square),
    yaw: TOWARDS_CAMERA,
  }));
}
