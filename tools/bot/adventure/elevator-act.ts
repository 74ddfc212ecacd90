import { type Bot, type Task, wait, waitFor } from "../bot";
import { near } from "../goals";
import { approach } from "../looting";
import { visibleBlocks } from "../sight";
import { walkTo } from "../walking";

export const MAZE_DIMENSION = "maze_escape:maze";
const RIDE_TICKS = 1200;
const CABIN_REACH = 3.5;

/** The place that the greeting in the chat names. */
function announcedSite({ player }: Bot): { x: number; y: number; z: number } | undefined {
  const greeting = player.chat.find(({ keys }) => keys.includes("maze_escape.elevator.greeting"));
  const [x, y, z] = greeting?.text.match(/-?\d+/g)?.map(Number) ?? [];
  return x === undefined || y === undefined || z === undefined ? undefined : { x, y, z };
}

/** Walks to the elevator, waits for the players in view to get in, pulls the lever and rides down. */
export function* rideDown(bot: Bot): Task {
  const { player } = bot;
  const hasArrived = (): boolean => player.dimensionId === MAZE_DIMENSION;
  const { x, z } = player.location;
  // After a restart the greeting is gone, and the guide says where to look.
  const site = (yield* waitFor(() => announcedSite(bot), 600)) ?? { x: x + 24, z };
  while (!hasArrived()) {
    yield* walkTo(bot, near(site, 1.5), { until: hasArrived });
    const [lever] = visibleBlocks(player, /:lever$/, 12);
    if (lever && (yield* approach(bot, lever, { until: hasArrived }))) {
      const others = (range: number): number =>
        player.nearbyEntities(range).filter(({ typeId }) => typeId === "minecraft:player").length;
      yield* waitFor(() => others(CABIN_REACH) === others(48), 400);
      if (hasArrived() || !player.canReach(lever)) continue;
      player.useBlock(lever);
      bot.note("Pulls the elevator's lever");
      yield* waitFor(hasArrived, RIDE_TICKS);
    }
    yield* wait(20);
  }
}
