import type { BlockComponentRegistry } from "@minecraft/server";
import { ownId } from "../core/base/ids";

/**
 * The game reports an empty-handed click only on a block that it takes for usable, and a pack's block is that only if
 * one of its components has `onPlayerInteract`. Features still listen to `playerInteractWithBlock`.
 */
export function registerUsableBlocks(registry: BlockComponentRegistry): void {
  registry.registerCustomComponent(ownId("usable"), { onPlayerInteract: () => undefined });
}
