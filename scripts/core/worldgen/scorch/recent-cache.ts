import { chunkKey } from "../../base/coordinates";

/** Remembers the values last asked for: at least `size` of them, and never more than twice that. */
export class RecentCache<Value extends object | null> {
  private fresh = new Map<number, Value>();
  private stale = new Map<number, Value>();

  constructor(
    private readonly size: number,
    private readonly compute: (a: number, b: number) => Value,
  ) {}

  get(a: number, b: number): Value {
    const key = chunkKey(a, b);
    let value = this.fresh.get(key);
    if (value !== undefined) return value;
    value = this.stale.get(key);
    if (value === undefined) value = this.compute(a, b);
    if (this.fresh.size >= this.size) [this.stale, this.fresh] = [this.fresh, new Map<number, Value>()];
    this.fresh.set(key, value);
    return value;
  }
}
