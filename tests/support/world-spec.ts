import { DEFAULT_SETTINGS } from "../../scripts/core/rules/settings";
import { createWorldSpec, type WorldSpec } from "../../scripts/core/worldgen/world-spec";

/** The first maze of a world with this seed, in the default shape unless `shape` says otherwise. */
export function specOf(seed: number, shape: Partial<WorldSpec> = {}): WorldSpec {
  return { ...createWorldSpec(DEFAULT_SETTINGS, String(seed)), ...shape };
}
