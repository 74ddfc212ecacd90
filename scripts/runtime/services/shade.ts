import type { Presence } from "../presence";

export interface ShadeService {
  /** Whether a living player is in the Scorch with no block above their eyes. The answer may be half a second old. */
  isUnderOpenSky(presence: Presence): boolean;
}
