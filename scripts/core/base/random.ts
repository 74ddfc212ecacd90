// Saved worlds depend on every number made here: a change reshapes mazes that are already partly built.

// Each look-up of a global costs QuickJS as much as the arithmetic.
const { floor, imul } = Math;

function scramble(value: number): number {
  let bits = imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

const GOLDEN_STEP = 0x9e3779b9 | 0;
const UINT32_RANGE = 0x100000000;

/** An unsigned 32-bit hash of a seed and up to three integers. */
export function hash(seed: number, a: number, b = 0, c = 0): number {
  const mixed = scramble(seed + GOLDEN_STEP) + imul(a, 0x2c1b3c6d);
  return scramble(scramble(scramble(mixed) + imul(b, 0x297a2d39)) + c) >>> 0;
}

/** {@link hash} as a fraction from 0 up to 1. */
export function hashFraction(seed: number, a: number, b = 0, c = 0): number {
  return hash(seed, a, b, c) / UINT32_RANGE;
}

/** Also derives an independent seed for one purpose: `hashText("cities", seed)`. */
export function hashText(text: string, seed = 0): number {
  let bits = scramble(seed + GOLDEN_STEP);
  for (let index = 0; index < text.length; index++) bits = scramble(bits + text.charCodeAt(index) + GOLDEN_STEP);
  return bits >>> 0;
}

/** Draws from any source of fractions: a seeded one in generators and tests, `Math.random` in features. */
export class Random {
  constructor(readonly fraction: () => number) {}

  /** From `low` to `high`, both included. */
  int(low: number, high: number): number {
    return low + floor(this.fraction() * (high - low + 1));
  }

  between(low: number, high: number): number {
    return low + this.fraction() * (high - low);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError("There is nothing to pick from.");
    return choices[this.int(0, choices.length - 1)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      // A swap by destructuring runs an iterator in QuickJS.
      const held = result[last] as T;
      result[last] = result[other] as T;
      result[other] = held;
    }
    return result;
  }
}

export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return new Random(() => {
    state = (state + GOLDEN_STEP) | 0;
    return (scramble(state) >>> 0) / UINT32_RANGE;
  });
}
