import { ARCADE_DIMENSION, MAZE_DIMENSION } from "../../core/base/ids";
import { world } from "../../engine/game";
import type { Context } from "../../runtime/feature";

/** Patrols need no biome tag, and each tag that bars them lets in another mob, so our biomes cannot keep them out. */
export function turnAwayPatrols({ scope }: Context): void {
  scope.on(world.afterEvents.entitySpawn, ({ entity }) => {
    if (entity.typeId !== "minecraft:pillager" || !entity.isValid) return;
    if ([MAZE_DIMENSION, ARCADE_DIMENSION].includes(entity.dimension.id)) entity.remove();
  });
}
