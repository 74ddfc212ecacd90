import type { Deed } from "../../core/rules/deeds";
import type { Presence } from "../presence";

/** Advancements are granted with the `deed` event. */
export interface DeedsService {
  earnedBy(presence: Presence): readonly Deed[];
}
