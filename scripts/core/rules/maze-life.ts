import { seconds } from "../base/time";

export const GATE_TRAVEL_TICKS = seconds(10);
export const SLIDE_STEP_TICKS = 8;
export const LID_DELAY_TICKS = seconds(2.5);

export const TRAP_WARNING_TICKS = seconds(0.5);
export const TRAP_DAMAGE = { spikes: 4, arrows: 3 } as const;
/** From the strike until a trap is ready again. A pit also waits until it is empty and nobody is near. */
export const TRAP_RESET_TICKS = { spikes: seconds(1.5), arrows: seconds(2), pit: seconds(30) } as const;

/** Husks, because the sky may show day: three in the first ring, and a spider more for every two rings. */
export function denMonsters(ring: number): string[] {
  return ["husk", "husk", "husk", ...Array<string>(ring >> 1).fill("spider")].map((name) => `minecraft:${name}`);
}
