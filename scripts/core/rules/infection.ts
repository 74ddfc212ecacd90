export interface Infection {
  /** 0 is healthy. */
  readonly stage: number;
  /** Since the stage last rose. */
  readonly seconds: number;
}

export const HEALTHY: Infection = { stage: 0, seconds: 0 };
export const LAST_STAGE = 4;
export const CONTAGION_RANGE = 2.5;
/** For each second. */
export const CONTAGION_CHANCE = 0.05;
export const CURES: readonly string[] = ["minecraft:golden_apple", "minecraft:enchanted_golden_apple"];

const LEAST_SECONDS_BETWEEN_STAGES = 10;
export const HALF_A_HEART = 1;
const STAGE_EFFECTS = ["minecraft:hunger", "minecraft:weakness", "minecraft:mining_fatigue", "minecraft:slowness"];
const SECONDS_BETWEEN_HURTS: Readonly<Record<number, number>> = { 3: 10, 4: 3 };

/** After a Watcher's blow. The same object if nothing changes. */
export function worsened(infection: Infection): Infection {
  const { stage, seconds } = infection;
  if (stage === LAST_STAGE || (stage > 0 && seconds < LEAST_SECONDS_BETWEEN_STAGES)) return infection;
  return { stage: stage + 1, seconds: 0 };
}

export function afterOneSecond({ stage, seconds }: Infection, stageSeconds: number): Infection {
  const older = { stage, seconds: seconds + 1 };
  return older.seconds >= stageSeconds ? worsened(older) : older;
}

/** Each stage keeps those of the stages before it. */
export function effectsAt(stage: number): string[] {
  return STAGE_EFFECTS.slice(0, stage);
}

export function hurtsNow({ stage, seconds }: Infection): boolean {
  const interval = SECONDS_BETWEEN_HURTS[stage];
  return interval !== undefined && seconds > 0 && seconds % interval === 0;
}

export function damageAt(health: number, lethal: boolean): number {
  return lethal ? 1 : Math.max(0, Math.min(1, health - HALF_A_HEART));
}
