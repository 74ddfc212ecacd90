import type { GameMode, Vector3 } from "@minecraft/server";
import type { EquipSlot } from "../packs/item-types";
import type { Line, Message } from "../packs/language";
import { Actor, type ActorData } from "./actor";
import type { Item, Slot } from "./items";
import type { Cell, Level } from "./level";
import { Screen } from "./screen";

export interface Place extends Vector3 {
  dimension: string;
}

export interface PlayerData extends ActorData {
  name: string;
  dimension: string;
  gameMode: `${GameMode}`;
  isOperator: boolean;
  locale: string;
  hunger: number;
  saturation: number;
  exhaustion: number;
  level: number;
  /** Points towards the next level. */
  experience: number;
  selectedSlot: number;
  enderChest: Slot[];
  spawnPoint?: Place;
  fog: { id: string; tag: string }[];
  /** The `InputPermissionCategory` values that are switched off. They outlast a logout, the harder case for a pack. */
  lockedInputs: number[];
}

/** The keys that a player holds down. */
export interface Controls {
  forward: number;
  left: number;
  sprint: boolean;
  jump: boolean;
  sneak: boolean;
}

export const INPUT = {
  camera: 1,
  movement: 2,
  lateral: 4,
  sneak: 5,
  jump: 6,
  mount: 7,
  dismount: 8,
  forward: 9,
  backward: 10,
  left: 11,
  right: 12,
};

export const experienceForLevel = (level: number): number =>
  level < 15 ? 2 * level + 7 : level < 30 ? 5 * level - 38 : 9 * level - 158;

/** A player who is online. Logging in again makes a new one. */
export class Player extends Actor<PlayerData> {
  override readonly apiClass = "Player";
  readonly controls: Controls = { forward: 0, left: 0, sprint: false, jump: false, sneak: false };
  readonly screen = new Screen();
  /** By cooldown category, the tick on which it ends. */
  readonly cooldowns = new Map<string, number>();
  isGliding = false;
  isFlying = false;
  isSleeping = false;
  isSprinting = false;
  airTicks = 300;
  /** The block that the player stands on. */
  footing: Cell | undefined;
  /** Ticks that a firework rocket still pushes. */
  boostTicks = 0;
  eating: { item: Item; slot: number; until: number } | undefined;
  /** A change of dimension that a script has asked for, and the tick on which it happens. */
  crossing: { level: Level; position: Vector3; at: number } | undefined;
  /** The inventory as scripts were last told of it. */
  reportedInventory = [...this.data.inventory];

  get isSneaking(): boolean {
    return this.controls.sneak && this.may(INPUT.sneak) && this.may(INPUT.movement);
  }

  get isMortal(): boolean {
    return this.data.gameMode === "Survival" || this.data.gameMode === "Adventure";
  }

  override get height(): number {
    return this.isGliding ? 0.6 : this.isSneaking ? 1.49 : this.type.height;
  }

  get held(): Slot {
    return this.equipped("Mainhand");
  }

  override equipped(slot: EquipSlot): Slot {
    return slot === "Mainhand" ? (this.data.inventory[this.data.selectedSlot] ?? null) : super.equipped(slot);
  }

  override equip(slot: EquipSlot, item: Slot): void {
    if (slot === "Mainhand") this.data.inventory[this.data.selectedSlot] = item;
    else super.equip(slot, item);
  }

  may(category: number): boolean {
    return !this.data.lockedInputs.includes(category);
  }

  read(message: Message): Line {
    return this.engine.render(message, this.data.locale);
  }

  tell(message: Message): void {
    this.screen.addChat({ ...this.read(message), tick: this.engine.tick });
  }

  addExperience(points: number): void {
    const { data } = this;
    data.experience = Math.max(0, data.experience + points);
    while (data.experience >= experienceForLevel(data.level)) data.experience -= experienceForLevel(data.level++);
  }

  get totalExperience(): number {
    let total = this.data.experience;
    for (let level = 0; level < this.data.level; level++) total += experienceForLevel(level);
    return total;
  }
}
