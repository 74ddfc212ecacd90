import type { Presence } from "../presence";

export interface ArcadeService {
  /** Shows the list of games, or says why the player cannot go there now. */
  openMenu(presence: Presence): Promise<void>;
}
