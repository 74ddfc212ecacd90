import type { SoundInstance } from "@minecraft/server";
import { ownId } from "../../core/base/ids";
import { seconds } from "../../core/base/time";
import type { StormPhase } from "../../core/rules/storm";
import { TOP_Y } from "../../core/worldgen/geography";
import type { Fog } from "../../runtime/fog";
import type { Presence } from "../../runtime/presence";

/** How a storm reaches a player in the Scorch. */
export type Exposure = "sheltered" | Extract<StormPhase, "gusting" | "full">;

const FOGS: Readonly<Record<Exposure, string | undefined>> = {
  sheltered: undefined,
  gusting: ownId("sandstorm_rising"),
  full: ownId("sandstorm"),
};
const WIND_VOLUMES: Readonly<Record<Exposure, number>> = { sheltered: 0.06, gusting: 0.35, full: 0.7 };
const WIND_SOUND = "elytra.loop";
const WIND_REPEAT_SECONDS = 8;
const BLOWING_SAND = ownId("blowing_sand");

/** What a player sees, hears and feels of a storm. */
export class StormEffects {
  private readonly winds = new WeakMap<Presence, { exposure: Exposure; since: number; sound: SoundInstance }>();

  constructor(private readonly fog: Fog) {}

  /** Once a second; `exposure` is undefined where there is no storm. */
  apply(presence: Presence, exposure: Exposure | undefined, second: number): void {
    this.fog.set(presence, "storm", exposure && FOGS[exposure]);
    this.blow(presence, exposure, second);
    if (!exposure || exposure === "sheltered") return;
    const { player } = presence;
    player.spawnParticle(BLOWING_SAND, { ...presence.location, y: Math.min(presence.location.y + 1, TOP_Y) });
    if (exposure === "full" && presence.isMortal)
      player.addEffect("minecraft:slowness", seconds(2), { showParticles: false });
  }

  private blow(presence: Presence, exposure: Exposure | undefined, second: number): void {
    const wind = this.winds.get(presence);
    if (wind && wind.exposure === exposure && second - wind.since < WIND_REPEAT_SECONDS) return;
    wind?.sound.stop();
    this.winds.delete(presence);
    if (!exposure) return;
    const sound = presence.player.playSound(WIND_SOUND, {
      volume: WIND_VOLUMES[exposure],
      pitch: 0.55 + Math.random() * 0.2,
    });
    this.winds.set(presence, { exposure, since: second, sound });
  }
}
