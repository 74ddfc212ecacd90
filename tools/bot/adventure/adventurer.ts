import { Bot, type Mortal, type Task } from "../bot";
import { eatWhenHungry } from "../eating";
import { selfDefence } from "../fighting";
import { MAZE_DIMENSION, rideDown } from "./elevator-act";
import { MazeAct } from "./maze-act";

/** A bot that plays the adventure from the world's spawn. */
export function adventurer(player: Mortal): Bot {
  const bot: Bot = new Bot(player, function* (): Task {
    bot.reflexes = [selfDefence(), eatWhenHungry];
    if (player.dimensionId !== MAZE_DIMENSION) yield* rideDown(bot);
    yield* maze.play();
  });
  const maze = new MazeAct(bot);
  return bot;
}
