import type { Presence } from "../presence";

export interface StormService {
  /** Whether a sandstorm is blowing and this player is out in it. Costs no engine call. */
  engulfs(presence: Presence): boolean;
}
