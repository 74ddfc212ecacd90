import { vanillaBlock } from "../vanilla";
import { type Bot, type Task, wait } from "./bot";
import { middleOf, near, type Spot } from "./goals";
import { standingPlace } from "./pathfinder";
import { walkTo } from "./walking";

/** Bare hands take five seconds for each point of a block's hardness, and the simulator does not make them wait. */
const TICKS_PER_HARDNESS = 100;

/**
 * For a bot that is penned in: goes as far towards a target as it can, breaks what is in the way, and takes one step
 * more, upward if it can. Returns whether it took that step.
 */
export function* digToward(bot: Bot, target: Spot): Task<boolean> {
  const { player } = bot;
  yield* walkTo(bot, near({ x: target.x, z: target.z }), { effort: 300 });
  const feet = standingPlace(player);
  const [x, y, z] = [Math.floor(feet.x), Math.round(feet.y), Math.floor(feet.z)];
  const [east, south] = [target.x - feet.x, target.z - feet.z];
  const ahead = Math.abs(east) > Math.abs(south) ? { x: x + Math.sign(east), z } : { x, z: z + Math.sign(south) };
  const isStep = player.collisionAt(ahead.x, y, ahead.z).length > 0;
  const overhead = isStep
    ? [
        { x, y: y + 2, z },
        { ...ahead, y: y + 2 },
      ]
    : [];
  for (const block of [...overhead, { ...ahead, y: y + 1 }]) {
    const seen = player.blockAt(block.x, block.y, block.z);
    if (!seen?.boxes.length) continue;
    player.lookAt(middleOf(block));
    yield* wait(TICKS_PER_HARDNESS * (vanillaBlock(seen.id)?.hardness ?? 0));
    if (!player.canReach(block) || !player.breakBlock(block)) return false;
  }
  return yield* walkTo(bot, near({ x: ahead.x + 0.5, z: ahead.z + 0.5 }, 0.5), { effort: 50 });
}
