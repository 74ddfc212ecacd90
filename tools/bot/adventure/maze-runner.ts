import type { Vector3 } from "@minecraft/server";
import { type Bot, type Task, wait } from "../bot";
import { near } from "../goals";
import { type WalkOptions, walkTo } from "../walking";
import { type Cell, cellAt, cellsApart, cellsFromMiddle, GROUND, MazeMap, middleOfCell } from "./maze-map";

/** The floors that the guide warns of. */
const TRAP_FLOORS = new Set(["minecraft:moss_block", "minecraft:dripstone_block", "minecraft:chiseled_tuff"]);
const TRAP_TOLL = 8;
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;
/** This near its middle, a runner is inside a cell and can cut the next corner. */
const INSIDE_CELL = 5.4;

/** Runs the corridors a cell at a time, planning afresh from what it has seen after each. */
export class MazeRunner {
  readonly map: MazeMap;
  /** For any walk in the maze: it keeps clear of traps. */
  readonly care: WalkOptions = { toll: (feet) => this.trapToll(feet) };
  /** Told of the cells in view, after each cell. */
  onSight: (cells: readonly Cell[]) => void = () => undefined;

  constructor(private readonly bot: Bot) {
    this.map = new MazeMap(bot);
  }

  get here(): Cell {
    return cellAt(this.bot.player.location);
  }

  look(): void {
    this.onSight(this.map.lookAround());
    if (this.map.radius === cellsFromMiddle(this.here) + 1) this.bot.reach("outerWall", "Reaches the outer wall");
  }

  /** Goes one cell nearer to a target. Returns whether it is there. */
  *stepToward(target: Cell): Task<boolean> {
    return yield* this.stepUntil(
      (cell) => cellsApart(cell, target) === 0,
      (cell) => cellsApart(cell, target),
    );
  }

  /** Goes one cell nearer to the nearest cell that passes a test. Returns whether it is in one. */
  *stepUntil(isGoal: (cell: Cell) => boolean, estimate: (cell: Cell) => number = () => 0): Task<boolean> {
    const { here, map, bot } = this;
    this.look();
    const route = map.route(isGoal, estimate);
    if (!route) {
      // Shut in, by its map: either walls have moved, or the gates are closed.
      map.forgetWalls();
      yield* wait(40);
      return false;
    }
    const [next] = route;
    if (!next) return true;
    const before = bot.tick;
    if (!(yield* walkTo(bot, near(middleOfCell(next), INSIDE_CELL), { ...this.care, effort: 1500 })))
      map.markBlocked(here, next);
    if (bot.tick === before) yield;
    return false;
  }

  /** Heads east until the outer wall stands before it. */
  *runToOuterWall(): Task {
    const { map } = this;
    const left = ({ cx }: Cell): number => (map.radius ?? 60) - 1 - cx;
    while (!this.bot.hasReached("outerWall")) yield* this.stepUntil((cell) => left(cell) === 0, left);
  }

  private trapToll({ x, z }: Vector3): number {
    const { player } = this.bot;
    let toll = 0;
    for (const [dx, dz] of CORNERS)
      if (TRAP_FLOORS.has(player.blockAt(x + dx, GROUND - 1, z + dz)?.id ?? "")) toll += TRAP_TOLL;
    return toll;
  }
}
