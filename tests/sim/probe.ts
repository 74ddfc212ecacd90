import { Simulator, type SimulatorOptions } from "../support";
import { type TinyPack, tinyPack } from "../support/tiny-pack";

export const GROUND = { x: 0.5, y: 64, z: 0.5 };

/** A world with only a tiny pack, and a player on flat ground. */
export function probe(pack: TinyPack | string = {}, options: Omit<SimulatorOptions, "packs"> = {}) {
  const sim = new Simulator({ ...options, packs: [tinyPack(typeof pack === "string" ? { script: pack } : pack)] });
  const player = sim.join("Steve");
  const logged = () => sim.log.map(({ text }) => text);
  return { sim, player, logged, ground: sim.overworld };
}
