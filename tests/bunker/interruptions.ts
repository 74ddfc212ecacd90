import { OVERWORLD } from "../support/journey";
import type { Visit } from "./visit";

export type Interruptions = Record<string, (visit: Visit) => void>;

/** Ways in which any fight can be left, by name. Steve stays away for `ticks`, and is then back online and alive. */
export function interruptionsOf(ticks: number): Interruptions {
  return {
    "everyone leaves, so that the mobs unload"({ sim, player }) {
      player.teleport({ x: 0.5, y: 80, z: 0.5 }, OVERWORLD);
      sim.run(ticks);
    },
    "everyone dies"({ sim, player }) {
      sim.kill(player);
      sim.run(ticks);
      player.respawn();
      sim.run(20);
    },
    "everyone logs out"({ sim, player }) {
      player.logOut();
      sim.run(ticks);
      sim.join("Steve");
    },
    "the server restarts"({ sim }) {
      sim.restart();
      sim.join("Steve");
    },
  };
}
