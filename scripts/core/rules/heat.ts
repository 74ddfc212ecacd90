import { clamp } from "../base/coordinates";

/** One point of heat is one second of sun without protection. */
export const MAX_HEAT = 720;
export const HEAT_STAGES = { warm: 120, parched: 240, exhausted: 420, stroke: 600, burning: MAX_HEAT } as const;
const SHADE_COOLING = 3;

const STROKE_PERIOD_SECONDS = 4;
export const ONE_HEART = 2;

export type HeatStage = keyof typeof HEAT_STAGES;
export type HeatEffect = "hunger" | "weakness" | "slowness";

export interface Heat {
  readonly points: number;
  /** The player has had heat stroke, and has not cooled all the way since. */
  readonly hadStroke: boolean;
}

export const NO_HEAT: Heat = { points: 0, hadStroke: false };

export function withPoints(heat: Heat, wanted: number): Heat {
  const points = clamp(Math.round(wanted * 1000) / 1000, 0, MAX_HEAT);
  return { points, hadStroke: points >= HEAT_STAGES.stroke || (heat.hadStroke && points > 0) };
}

/** `sunFactor` is the share of the sun that gets through, or undefined out of the sun. */
export function pointsAfterSecond(points: number, sunFactor: number | undefined): number {
  return points + (sunFactor ?? -SHADE_COOLING);
}

export function heatStage(points: number): HeatStage | undefined {
  let reached: HeatStage | undefined;
  for (const stage of Object.keys(HEAT_STAGES) as HeatStage[]) if (points >= HEAT_STAGES[stage]) reached = stage;
  return reached;
}

export function heatEffects(points: number): readonly HeatEffect[] {
  if (points >= HEAT_STAGES.exhausted) return ["hunger", "weakness", "slowness"];
  return points >= HEAT_STAGES.parched ? ["hunger"] : [];
}

/** Whether the sun hurts in this second; `second` is any count that rises by one each second. */
export function sunHurts(points: number, second: number): boolean {
  return points >= HEAT_STAGES.burning || (points >= HEAT_STAGES.stroke && second % STROKE_PERIOD_SECONDS === 0);
}

export function strokeDamage(health: number, lethal: boolean): number {
  return lethal ? 1 : clamp(health - ONE_HEART, 0, 1);
}
