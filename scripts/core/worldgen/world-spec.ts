import { hash, hashText } from "../base/random";
import type { Settings } from "../rules/settings";

/** Raise it when the same spec would give other blocks, and keep drawing the old way for worlds that name the old one. */
export const GENERATOR_VERSION = 1;

/** All that decides the shape of a world. It is frozen when the maze is created. */
export interface WorldSpec {
  readonly generatorVersion: number;
  readonly seed: number;
  readonly rings: number;
  readonly patternCycle: number;
  readonly wallMovesPerNight: number;
  readonly bunkerDistance: readonly [low: number, high: number];
}

/** A whole number that fits in 32 bits stands for itself; any other text is hashed. */
export function seedFromText(text: string): number {
  const number = /^-?\d{1,10}$/.test(text) ? Number(text) : NaN;
  return (number | 0) === number ? number | 0 : hashText(text) | 0;
}

/** Without a `seed` setting, the first maze takes the world's seed and each later generation a new one from it. */
export function createWorldSpec(settings: Settings, worldSeed: string, generation = 1): WorldSpec {
  const { rings, patternCycle, wallMovesPerNight, bunkerDistance } = settings;
  const fromWorld = generation === 1 ? seedFromText(worldSeed) : hash(seedFromText(worldSeed), generation) | 0;
  const seed = settings.seed === "" ? fromWorld : seedFromText(settings.seed);
  return { generatorVersion: GENERATOR_VERSION, seed, rings, patternCycle, wallMovesPerNight, bunkerDistance };
}

/** Works a value out once for each spec, and drops it with the spec. */
export function oncePerSpec<Value extends object>(derive: (spec: WorldSpec) => Value): (spec: WorldSpec) => Value {
  const values = new WeakMap<WorldSpec, Value>();
  return (spec) => {
    let value = values.get(spec);
    if (!value) values.set(spec, (value = derive(spec)));
    return value;
  };
}
