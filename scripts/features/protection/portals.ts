import type { Dimension } from "@minecraft/server";
import { blockOf, box, type Position } from "../../core/base/coordinates";
import { MAZE_DIMENSION } from "../../core/base/ids";
import { seconds } from "../../core/base/time";
import { text } from "../../core/texts/message";
import { TOP_Y } from "../../core/worldgen/geography";
import { BlockVolume } from "../../engine/game";
import type { Context } from "../../runtime/feature";
import type { Presence } from "../../runtime/presence";
import type { Backstop } from "./backstop";

const PORTAL = "minecraft:portal";
const ARRIVAL_TICKS = seconds(10);
const POLL_TICKS = 10;

/** Clears the portal blocks near a place. The game then collapses whatever is left of a larger portal. */
export function closePortalAt(dimension: Dimension, at: Position): void {
  const { x, y, z } = blockOf(at);
  const { min, max } = box(x - 6, Math.max(0, y - 4), z - 6, x + 6, Math.min(TOP_Y, y + 4), z + 6);
  dimension.fillBlocks(new BlockVolume(min, max), "minecraft:air", { blockFilter: { includeTypes: [PORTAL] } });
}

/** A portal lit by spreading fire or a dispenser gets no refusal, so whoever goes through one is fetched back. */
export function guardPortals({ scope, events, travel, maze }: Context, backstop: Backstop): void {
  async function cameByPortal(presence: Presence): Promise<boolean> {
    for (let waited = 0; waited < ARRIVAL_TICKS && presence.online; waited += POLL_TICKS) {
      const { dimension, location } = presence.player;
      const block = dimension.isChunkLoaded(location) ? dimension.getBlock(location) : undefined;
      if (block) return block.typeId === PORTAL;
      await scope.wait(POLL_TICKS);
    }
    return false;
  }

  scope.on(events.changedDimension, async ({ presence, from }) => {
    if (from !== MAZE_DIMENSION || presence.dimensionId !== "minecraft:nether" || !presence.isMortal) return;
    const position = backstop.lastLegalPlaceOf(presence);
    if (!position || !(await cameByPortal(presence))) return;
    const prepare = (): undefined => void closePortalAt(maze.dimension, position);
    if (await travel.send(presence, { dimensionId: MAZE_DIMENSION, position, prepare })) {
      presence.player.sendMessage(text("protection.portal"));
    }
  });
}
