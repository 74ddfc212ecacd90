import type { Compass } from "../../core/rules/compasses";
import type { Presence } from "../presence";

export interface CompassesService {
  /** Whether the world's settings leave no Watcher to drop compasses, so that chests hold them. */
  readonly chestsSupply: boolean;
  /** Whether a compass to an unread symbol room has been found. */
  readonly hasLead: boolean;
  /** Those that a player does not carry and may have again. */
  lostBy(presence: Presence): Compass[];
}
