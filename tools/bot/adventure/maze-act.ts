import { type Bot, type Task, wait } from "../bot";
import { near } from "../goals";
import { loot } from "../looting";
import { visibleBlocks } from "../sight";
import { walkTo } from "../walking";
import { GROUND } from "./maze-map";
import { MazeRunner } from "./maze-runner";
import { Supplies } from "./supplies";

/** The first act, from the Box to the exit tunnel. */
export class MazeAct {
  readonly runner: MazeRunner;
  private readonly supplies: Supplies;

  constructor(private readonly bot: Bot) {
    this.runner = new MazeRunner(bot);
    this.supplies = new Supplies(bot, this.runner);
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
    yield* this.leaveTheBox();
    yield* this.runner.runToOuterWall();
  }
}
