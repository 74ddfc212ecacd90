import { ARCADE_DIMENSION, MAZE_DIMENSION } from "../../core/base/ids";
import type { Land } from "../../core/rules/protection/land";
import { world } from "../../engine/game";
import type { Context } from "../../runtime/feature";

const PILLAGER = "minecraft:pillager";
/** These need no biome tag, and each tag that bars patrols lets in another mob, so our biomes cannot keep them out. */
const STRAYS = [PILLAGER, "minecraft:glow_squid", "minecraft:wandering_trader", "minecraft:trader_llama"];

/** Patrols go everywhere. The others go where they would jostle a player on a board or distract the boss. */
export function turnAwayStrays({ scope }: Context, land: Land): void {
  scope.on(world.afterEvents.entitySpawn, ({ entity }) => {
    const { typeId } = entity;
    if (!STRAYS.includes(typeId) || !entity.isValid) return;
    const { id } = entity.dimension;
    const isBarredInMaze = id === MAZE_DIMENSION && (typeId === PILLAGER || land.precinctAt(entity.location));
    if (isBarredInMaze || id === ARCADE_DIMENSION) entity.remove();
  });
}
