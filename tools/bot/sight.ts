import type { Vector3 } from "@minecraft/server";
import type { BlockView } from "../sim";
import type { Mortal } from "./bot";
import { distance, middleOf } from "./goals";

/** The blocks in plain view whose ids match, nearest first: `range` to each side, and `height` up and down. */
export function visibleBlocks(player: Mortal, wanted: RegExp, range: number, height = 3): Vector3[] {
  const { location } = player;
  const [x0, y0, z0] = [Math.floor(location.x), Math.floor(location.y), Math.floor(location.z)];
  const verdicts = new Map<BlockView | undefined, boolean>();
  const found: Vector3[] = [];
  for (let x = x0 - range; x <= x0 + range; x++) {
    for (let z = z0 - range; z <= z0 + range; z++) {
      for (let y = y0 - height; y <= y0 + height; y++) {
        const block = player.blockAt(x, y, z);
        let matches = verdicts.get(block);
        if (matches === undefined) verdicts.set(block, (matches = wanted.test(block?.id ?? "")));
        if (matches && isInView(player, { x, y, z })) found.push({ x, y, z });
      }
    }
  }
  return found.sort((a, b) => distance(middleOf(a), location) - distance(middleOf(b), location));
}

/** Whether the middle or the top of a block can be seen. */
export function isInView(player: Mortal, block: Vector3): boolean {
  const middle = middleOf(block);
  return player.canSee(middle) || player.canSee({ ...middle, y: block.y + 0.94 });
}
