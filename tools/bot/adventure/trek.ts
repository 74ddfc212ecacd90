import type { Vector3 } from "@minecraft/server";
import { type Bot, type Task, wait } from "../bot";
import { digToward } from "../digging";
import { flatDistance, type Goal, near, type Spot } from "../goals";
import { findPath, standingPlace } from "../pathfinder";
import { follow, walkTo } from "../walking";

/** Well within the haze. */
const LEG = 24;
const EFFORT = 5000;

/**
 * A long walk over unknown ground. Each leg ends a leg's length from every place where one has ended, and as near the
 * target as that allows. So the bot works its way along a cliff and out of a bay, and turns back from a dead end.
 */
export class Trek {
  private visited: Vector3[] = [];
  private readonly wayBack: Vector3[] = [];

  *leg(bot: Bot, target: Spot): Task {
    const { player } = bot;
    const start = standingPlace(player);
    const around = [start, ...this.visited.filter((place) => flatDistance(place, start) < 4 * LEG)];
    const newGround: Goal = {
      isMet: (feet) => around.every((place) => flatDistance(place, feet) >= LEG),
      estimate: (feet) => flatDistance(feet, target),
    };
    const { steps, isComplete } = findPath(player, newGround, { effort: EFFORT });
    if (!isComplete) return yield* this.turnBack(bot, start, target);
    if (yield* follow(bot, steps)) {
      this.visited.push(start);
      this.wayBack.push(start);
    } else {
      yield;
      yield* follow(bot, [standingPlace(player)]);
    }
  }

  private *turnBack(bot: Bot, deadEnd: Vector3, target: Spot): Task {
    const previous = this.wayBack.pop();
    this.visited.push(deadEnd);
    if (!previous || !(yield* walkTo(bot, near(previous, 2)))) {
      this.visited = [];
      yield* digToward(bot, target);
    }
    yield* wait(10);
  }
}
