import type { Entity } from "@minecraft/server";
import { minutes } from "../core/base/time";
import { inEnglish } from "../core/texts/english";
import type { Message } from "../core/texts/message";

export const WARDEN = "minecraft:warden";
/** The spawn event with which a warden digs out of the ground. */
export const EMERGING = "minecraft:spawn_emerging";

/** The name stops a warden from digging away. Without Slowness it would outrun a sprinting player. */
export function nameAndSlow(warden: Entity, name: Message): void {
  warden.nameTag = inEnglish(name);
  warden.addEffect("minecraft:slowness", minutes(600), { amplifier: 1, showParticles: false });
}
