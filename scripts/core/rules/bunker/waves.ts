import { seconds } from "../../base/time";

const MOBS_AT_ONCE = 4;
const WARM_UP_TICKS = seconds(1);
/** With nobody near for this long, a wave is called off, and starts from nothing next time. */
const ABANDON_TICKS = seconds(10);
/** With no kill for this long, the mobs are brought back into the open, in case one is out of reach. */
const RECALL_TICKS = seconds(30);

/** Only kills count towards the quota, so a mob that goes missing is simply sent again. */
export interface Wave {
  readonly quota: number;
  readonly killed: number;
  readonly startedAt: number;
  readonly attendedAt: number;
  readonly advancedAt: number;
}

export type WaveOrder = "wait" | "spawn" | "recall" | "clear" | "abandon";

export function quotaFor(fighters: number): number {
  return 6 + 2 * Math.max(0, fighters - 1);
}

export function startWave(now: number): Wave {
  return { quota: quotaFor(1), killed: 0, startedAt: now, attendedAt: now, advancedAt: now };
}

export function countKill(wave: Wave, now: number): Wave {
  return { ...wave, killed: wave.killed + 1, advancedAt: now };
}

/** The quota grows when players join, and never shrinks when they leave. */
export function stepWave(before: Wave, now: number, fighters: number, alive: number): [Wave, WaveOrder] {
  if (before.killed >= before.quota) return [before, "clear"];
  if (fighters === 0) return [before, now - before.attendedAt >= ABANDON_TICKS ? "abandon" : "wait"];
  const wave = { ...before, quota: Math.max(before.quota, quotaFor(fighters)), attendedAt: now };
  if (now - wave.startedAt < WARM_UP_TICKS) return [wave, "wait"];
  if (alive < Math.min(MOBS_AT_ONCE, wave.quota - wave.killed)) return [wave, "spawn"];
  return now - wave.advancedAt >= RECALL_TICKS ? [{ ...wave, advancedAt: now }, "recall"] : [wave, "wait"];
}
