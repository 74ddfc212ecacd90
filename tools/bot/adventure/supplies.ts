import type { Vector3 } from "@minecraft/server";
import type { Bot, Task } from "../bot";
import { loot } from "../looting";
import { isInView } from "../sight";
import { type Cell, CELL_SIZE, cellKey, cellsApart, GROUND } from "./maze-map";
import type { MazeRunner } from "./maze-runner";

interface Chest {
  readonly at: Vector3;
  readonly cell: Cell;
  openedAt: number | undefined;
}

/** The chests that a bot has noticed in the maze. */
export class Supplies {
  private readonly chests = new Map<number, Chest>();
  private readonly searched = new Set<number>();

  constructor(
    private readonly bot: Bot,
    private readonly runner: MazeRunner,
  ) {}

  notice(cells: readonly Cell[]): void {
    for (const cell of cells) {
      if (this.searched.has(cellKey(cell)) || !this.runner.map.hasSeen(cell)) continue;
      const at = this.chestIn(cell);
      // One that something hides from here may show from elsewhere.
      if (at && !isInView(this.bot.player, at)) continue;
      this.searched.add(cellKey(cell));
      if (at) this.chests.set(cellKey(cell), { at, cell, openedAt: undefined });
    }
  }

  /** Opens a chest that it has not opened yet, if one is within so many cells. Returns whether there was one. */
  *lootNearby(cells: number): Task<boolean> {
    const { runner, bot } = this;
    const { here } = runner;
    const chest = [...this.chests.values()].find(
      ({ cell, openedAt }) => openedAt === undefined && cellsApart(cell, here) <= cells,
    );
    if (!chest) return false;
    chest.openedAt = bot.tick;
    for (let steps = 0; steps < 3 * cells && cellsApart(chest.cell, runner.here) > 0; steps++)
      yield* runner.stepToward(chest.cell);
    yield* loot(bot, chest.at, runner.care);
    return true;
  }

  private chestIn({ cx, cz }: Cell): Vector3 | undefined {
    for (let x = cx * CELL_SIZE; x < (cx + 1) * CELL_SIZE; x++) {
      for (let z = cz * CELL_SIZE; z < (cz + 1) * CELL_SIZE; z++) {
        for (let y = GROUND; y <= GROUND + 1; y++)
          if (this.bot.player.blockAt(x, y, z)?.id === "minecraft:chest") return { x, y, z };
      }
    }
    return undefined;
  }
}
