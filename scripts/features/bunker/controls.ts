import { sameBlock, type Position } from "../../core/base/coordinates";
import { text } from "../../core/texts/message";
import { world } from "../../engine/game";
import type { Presence } from "../../runtime/presence";
import type { Bunker } from "./bunker";
import type { Ending } from "./ending";
import type { Reactor } from "./reactor";
import { openVault } from "./rewards";
import type { Spawners } from "./spawners";

/** Joins the blocks that a player can use to what they do. */
export function listenToControls(bunker: Bunker, spawners: Spawners, reactor: Reactor, ending: Ending): void {
  const { layout, context } = bunker;
  const { scope, roster, hud } = context;
  const controls: [places: readonly Position[], use: (presence: Presence, index: number) => void][] = [
    [layout.chambers.map(({ spawner }) => spawner), (presence, index) => spawners.use(presence, index)],
    [layout.vaults, (presence, index) => openVault(bunker, presence, index)],
    [layout.arena.breakers, (presence, index) => reactor.useBreaker(presence, index)],
  ];

  scope.on(world.beforeEvents.playerInteractWithBlock, (event) => {
    const presence = roster.of(event.player);
    if (!presence || !bunker.visitors.includes(presence)) return;
    const at = event.block.location;
    for (const [places, use] of controls) {
      const index = places.findIndex((place) => sameBlock(place, at));
      if (index < 0) continue;
      event.cancel = true;
      if (event.isFirstEvent) scope.after(1, () => presence.online && presence.alive && use(presence, index));
    }
  });

  scope.on(world.afterEvents.leverAction, ({ player, block }) => {
    const presence = roster.of(player);
    if (!presence?.inMaze || !sameBlock(block.location, layout.lever)) return;
    if (presence.isMortal && !bunker.isOpen(layout.doors.length - 1)) {
      return hud.notify(presence, text("bunker.lever.noPower"));
    }
    return ending.play(presence);
  });
}
