import type { Vector3 } from "@minecraft/server";
import { type Bot, type Task, wait } from "../bot";
import { eatWhenHungry } from "../eating";
import { foodPoints } from "../gear";
import { flatDistance, near } from "../goals";
import { gather, loot } from "../looting";
import { visibleBlocks } from "../sight";
import { walkTo } from "../walking";
import { enterCode, walkThroughTunnel } from "./exit-room";
import { type Cell, cellAt, cellsFromMiddle, GROUND, isInGlade } from "./maze-map";
import { MazeRunner } from "./maze-runner";
import { CODE_LENGTH, Notebook } from "./notebook";
import { Supplies } from "./supplies";
import { cureInfection, fightAndGather, stalkWatcher } from "./watcher-hunt";

/** In cells from the middle: the first two rings, whose Watchers are the weakest. It grows by a ring in half an hour. */
const HOME_RANGE = 20;
const TICKS_FOR_A_CELL_MORE = 4500;
/** In points of hunger: less than this sends it looking for chests. */
const RATIONS = { maze: 15, desert: 60 };
const JOURNAL_TICKS = 1200;

/** The first act, from the Box to the far end of the exit tunnel. */
export class MazeAct {
  readonly runner: MazeRunner;
  private readonly supplies: Supplies;
  private readonly notebook: Notebook;
  private lead: number | undefined;
  private journalReadAt = 0;

  constructor(private readonly bot: Bot) {
    this.runner = new MazeRunner(bot);
    this.supplies = new Supplies(bot, this.runner);
    this.notebook = new Notebook(bot);
    this.runner.onSight = (cells) => this.supplies.notice(cells);
  }

  *leaveTheBox(): Task {
    const { bot } = this;
    yield* wait(20);
    const [chest] = visibleBlocks(bot.player, /:chest$/, 6);
    if (chest) yield* loot(bot, chest);
    while (!(yield* walkTo(bot, near({ x: 8, y: GROUND, z: -2 }, 2)))) yield* wait(20);
    bot.reach("glade", "Climbs out of the Box into the Glade");
  }

  *play(): Task {
    const { bot, notebook, runner } = this;
    const { player } = bot;
    bot.reflexes = [fightAndGather(runner), eatWhenHungry];
    yield* this.leaveTheBox();
    for (;;) {
      const { tick } = bot;
      notebook.listen();
      yield* notebook.readCompasses();
      yield* cureInfection(bot, notebook.needsCompasses);
      const isLeaving = notebook.isExitOpen || notebook.runes.size === CODE_LENGTH;
      const needsFood = foodPoints(player) < (isLeaving ? RATIONS.desert : RATIONS.maze);
      if (bot.grave) yield* this.fetchBelongings(bot.grave);
      else if (yield* this.hunt()) continue;
      else if (yield* this.supplies.lootNearby(needsFood ? 4 : 2)) continue;
      else if (needsFood) yield* this.explore();
      else if (!isLeaving || !notebook.exit) yield* this.seekRunes();
      else if (yield* this.leaveBy(notebook.exit)) return;
      if (bot.tick === tick) yield;
    }
  }

  private get isNight(): boolean {
    return this.bot.player.fog.some((id) => id.endsWith(":night"));
  }

  private *hunt(): Task<boolean> {
    return this.notebook.needsCompasses && !isInGlade(this.runner.here) && (yield* stalkWatcher(this.bot, this.runner));
  }

  private *seekRunes(): Task {
    const { bot, notebook, runner } = this;
    const { location } = bot.player;
    const byDistance = [...notebook.leads].sort(
      ([, a], [, b]) => flatDistance(a, location) - flatDistance(b, location),
    );
    if (this.lead === undefined || !notebook.leads.has(this.lead)) this.lead = byDistance[0]?.[0];
    const room = notebook.leads.get(this.lead ?? 0);
    if (notebook.needsCompasses && bot.tick - this.journalReadAt > JOURNAL_TICKS) {
      this.journalReadAt = bot.tick;
      yield* notebook.consultJournal();
    } else if (notebook.needsCompasses && this.isNight && !room) yield* wait(40);
    else if (!room) yield* this.explore(HOME_RANGE + bot.tick / TICKS_FOR_A_CELL_MORE);
    else if (yield* runner.stepToward(cellAt(room))) {
      yield* walkTo(bot, near(room));
      yield* wait(20);
    }
  }

  /** Makes for the nearest cell that it has not seen, within a range of the middle. */
  private *explore(range = Infinity): Task {
    const { runner } = this;
    const isNew = (cell: Cell): boolean =>
      !runner.map.hasSeen(cell) && !isInGlade(cell) && cellsFromMiddle(cell) < range;
    yield* runner.stepUntil(isNew);
  }

  private *fetchBelongings(grave: Vector3): Task {
    const { bot, runner } = this;
    const isInMaze = cellsFromMiddle(cellAt(grave)) < (runner.map.radius ?? Infinity);
    if (isInMaze && !(yield* runner.stepToward(cellAt(grave)))) return;
    if (!isInMaze) return void (bot.grave = undefined);
    yield* walkTo(bot, near(grave), runner.care);
    yield* gather(bot, 12, runner.care);
    bot.grave = undefined;
    bot.note("Is back where it died");
  }

  /** Returns whether it is out. */
  private *leaveBy(terminal: Vector3): Task<boolean> {
    const { bot, notebook } = this;
    if (!(yield* this.runner.stepToward(cellAt(terminal)))) return false;
    if (!notebook.isExitOpen) yield* enterCode(bot, notebook, terminal);
    else if (yield* walkThroughTunnel(bot, terminal)) {
      bot.reach("exit", "Walks through the exit tunnel");
      return true;
    }
    return false;
  }
}
