import type { Vector2, Vector3 } from "@minecraft/server";
import type { StateValue } from "../../vanilla";
import type { EntityType } from "../packs/entity-types";
import type { EquipSlot } from "../packs/item-types";
import type { Components } from "../packs/palette";
import type { PropertyStore } from "./dynamic-properties";
import type { Engine } from "./engine";
import { emptySlots, type Item, type Slot } from "./items";
import type { Level } from "./level";
import { copy, vec } from "./vectors";

export interface ActiveEffect {
  duration: number;
  amplifier: number;
}

/** All that is saved of an entity. */
export interface ActorData {
  id: string;
  typeId: string;
  position: Vector3;
  velocity: Vector3;
  rotation: Vector2;
  nameTag: string;
  tags: string[];
  health: number;
  absorption: number;
  /** By id, without `minecraft:`. */
  effects: Record<string, ActiveEffect>;
  fireTicks: number;
  fallDistance: number;
  age: number;
  inventory: Slot[];
  equipment: Partial<Record<EquipSlot, Slot>>;
  dynamic: PropertyStore;
  properties: Record<string, StateValue>;
  componentGroups: string[];
  /** Replaces the type's movement speed. */
  speed?: number;
  isPersistent?: boolean;
  /** What a dropped item is. */
  item?: Item;
  /** The age until which a warden is still emerging, or an item cannot be picked up. */
  readyAt?: number;
  /** The id of whoever threw or tamed it. */
  owner?: string;
}

export function newActorData(id: string, type: EntityType, position: Vector3): ActorData {
  const properties = Object.entries(type.definition?.description.properties ?? {});
  return {
    ...{ id, typeId: type.id, position: copy(position), velocity: vec(0, 0, 0), rotation: { x: 0, y: 0 } },
    ...{
      nameTag: "",
      tags: [],
      health: type.health,
      absorption: 0,
      effects: {},
      fireTicks: 0,
      fallDistance: 0,
      age: 0,
    },
    ...{ inventory: emptySlots(type.inventorySize), equipment: {}, dynamic: {}, componentGroups: [] },
    properties: Object.fromEntries(properties.map(([name, property]) => [name, property.default])),
  };
}

/** An entity in a ticking chunk. When its chunk comes back, it is a new Actor with the same id. */
export class Actor<Data extends ActorData = ActorData> {
  readonly apiClass: string = "Entity";
  readonly type: EntityType;
  isValid = true;
  isOnGround = false;
  isInWater = false;
  isClimbing = false;
  isAgainstWall = false;
  /** The level's revision when it came to rest, or -1 while it moves. */
  restingAt = -1;
  /** The tick on which it died. */
  diedAt: number | undefined;
  lastHurt = { tick: -Infinity, amount: 0 };
  vehicle: Actor | undefined;
  readonly riders: Actor[] = [];
  /** A mob's short memory, which unloading wipes. */
  readonly mind: { target?: Actor; nextAttack: number; nextBoom: number; calmSince: number; fuse: number };

  constructor(
    public level: Level,
    readonly data: Data,
  ) {
    this.type = level.engine.content.entity(data.typeId);
    this.mind = { nextAttack: 0, nextBoom: 0, calmSince: level.engine.tick, fuse: 0 };
  }

  get engine(): Engine {
    return this.level.engine;
  }

  get id(): string {
    return this.data.id;
  }

  get typeId(): string {
    return this.data.typeId;
  }

  get location(): Vector3 {
    return copy(this.data.position);
  }

  get isAlive(): boolean {
    return this.isValid && this.diedAt === undefined;
  }

  get height(): number {
    return this.type.height;
  }

  get eyes(): Vector3 {
    const { x, y, z } = this.data.position;
    return vec(x, y + this.height * 0.9, z);
  }

  get maxHealth(): number {
    return this.type.health + 4 * this.effectLevel("health_boost");
  }

  /** Those of a pack's entity, with its active groups applied. */
  get components(): Components {
    const { components, component_groups: groups = {} } = this.type.definition ?? {};
    return Object.assign({}, components, ...this.data.componentGroups.map((name) => groups[name])) as Components;
  }

  /** 0 without the effect, 1 at amplifier 0. */
  effectLevel(effect: string): number {
    return (this.data.effects[effect]?.amplifier ?? -1) + 1;
  }

  equipped(slot: EquipSlot): Slot {
    return this.data.equipment[slot] ?? null;
  }

  equip(slot: EquipSlot, item: Slot): void {
    this.data.equipment[slot] = item;
  }

  push({ x, y, z }: Vector3): void {
    const { velocity } = this.data;
    this.data.velocity = vec(velocity.x + x, velocity.y + y, velocity.z + z);
    this.restingAt = -1;
  }
}
