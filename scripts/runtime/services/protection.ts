import type { Precinct } from "../../core/rules/protection/precinct";
import type { Presence } from "../presence";
import type { Scope } from "../scope";

export interface ProtectionService {
  /** Starts a player's own Unstuck, with its wait and its cool-down, and tells them how it goes. */
  requestUnstuck(presence: Presence): void;
  /** Protects an area until the scope closes. */
  addPrecinct(scope: Scope, precinct: Precinct): void;
}
