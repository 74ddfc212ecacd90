import type { Presence } from "../presence";

export interface ProtectionService {
  /** Starts a player's own Unstuck, with its wait and its cool-down, and tells them how it goes. */
  requestUnstuck(presence: Presence): void;
}
