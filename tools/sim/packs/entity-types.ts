import { isVanilla, type StateValue } from "../../vanilla";
import { componentField } from "./item-types";
import type { Components } from "./palette";

export interface EntityEvent {
  add?: { component_groups?: string[] };
  remove?: { component_groups?: string[] };
  set_property?: Record<string, StateValue>;
  sequence?: EntityEvent[];
}

export interface PropertyDefinition {
  type: "int" | "float" | "bool" | "enum";
  default: StateValue;
  range?: [number, number];
  values?: string[];
}

export interface EntityDefinition {
  description: { identifier: string; is_summonable?: boolean; properties?: Record<string, PropertyDefinition> };
  components?: Components;
  component_groups?: Record<string, Components>;
  events?: Record<string, EntityEvent>;
}

export interface EntityType {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** 0 for a thing that has no health, such as an item. */
  readonly health: number;
  readonly families: readonly string[];
  readonly inventorySize: number;
  readonly hasGravity: boolean;
  readonly collides: boolean;
  /** Melee or projectile damage on Normal. */
  readonly damage: number;
  /** The `minecraft:movement` value. */
  readonly speed: number;
  readonly seats: number;
  readonly isTameable: boolean;
  readonly isProjectile: boolean;
  readonly definition?: EntityDefinition;
}

type Row = readonly [width: number, height: number, health: number, families?: string, damage?: number, speed?: number];

const ZOMBIE = "zombie undead monster mob";
const SKELETON = "skeleton undead monster mob";
/** Figures from the vanilla behaviour pack. Any other mob is a harmless animal. */
const VANILLA: Record<string, Row> = {
  player: [0.6, 1.8, 20, "player", 1, 0.1],
  warden: [0.9, 2.9, 500, "monster mob", 30, 0.3],
  zombie: [0.6, 1.9, 20, ZOMBIE, 3, 0.23],
  husk: [0.6, 1.9, 20, ZOMBIE, 3, 0.23],
  drowned: [0.6, 1.9, 20, ZOMBIE, 3, 0.23],
  zombie_villager_v2: [0.6, 1.9, 20, ZOMBIE, 3, 0.23],
  skeleton: [0.6, 1.9, 20, SKELETON, 2, 0.25],
  stray: [0.6, 1.9, 20, SKELETON, 3, 0.25],
  bogged: [0.6, 1.9, 16, SKELETON, 3, 0.25],
  parched: [0.6, 1.9, 16, SKELETON, 2, 0.25],
  wither_skeleton: [0.72, 2.01, 20, SKELETON, 4, 0.25],
  spider: [1.4, 0.9, 16, "arthropod monster mob", 2, 0.3],
  cave_spider: [0.7, 0.5, 12, "cavespider arthropod monster mob", 2, 0.3],
  silverfish: [0.4, 0.3, 8, "lightweight arthropod monster mob", 1, 0.25],
  creeper: [0.6, 1.8, 20, "monster mob", 3, 0.2],
  slime: [1.04, 1.04, 4, "monster mob", 2, 0.4],
  breeze: [0.6, 1.77, 30, "monster mob", 1, 0.4],
  blaze: [0.5, 1.8, 20, "monster mob", 6, 0.23],
  witch: [0.6, 1.9, 26, "monster mob", 3, 0.25],
  pillager: [0.6, 1.9, 24, "illager monster mob", 3, 0.35],
  vindicator: [0.6, 1.9, 24, "illager monster mob", 8, 0.35],
  enderman: [0.6, 2.9, 40, "monster mob", 7, 0.3],
  wither: [1, 3, 600, SKELETON, 8, 0.25],
  villager_v2: [0.6, 1.9, 20, "villager mob", 0, 0.5],
  iron_golem: [1.4, 2.9, 100],
  horse: [1.4, 1.6, 22],
  wolf: [0.6, 0.8, 8, "mob", 3, 0.3],
  cat: [0.6, 0.7, 10, "mob", 0, 0.3],
  parrot: [0.5, 1, 6, "mob", 0, 0.4],
  chicken: [0.6, 0.8, 4],
  pig: [0.9, 0.9, 10],
  sheep: [0.9, 1.3, 8],
  armor_stand: [0.5, 1.975, 6, "inanimate mob"],
  boat: [1.4, 0.455, 0, "inanimate"],
  chest_boat: [1.4, 0.455, 0, "inanimate"],
  minecart: [0.98, 0.7, 0, "inanimate"],
  chest_minecart: [0.98, 0.7, 0, "inanimate"],
  tnt: [0.98, 0.98, 0, "inanimate"],
};
const SEATS: Record<string, number> = {
  boat: 2,
  chest_boat: 1,
  minecart: 1,
  horse: 1,
  donkey: 1,
  mule: 1,
  pig: 1,
  camel: 2,
  happy_ghast: 4,
  player: 2,
};
const PROJECTILES =
  /^(arrow|ender_pearl|snowball|egg|thrown_trident|(breeze_)?wind_charge_projectile|(small_)?fireball|splash_potion|wither_skull.*)$/;
const SMALL_THINGS = /^(item|xp_orb|fireworks_rocket|lightning_bolt|ender_crystal)$/;

export function vanillaEntityType(id: string): EntityType | undefined {
  const name = id.slice("minecraft:".length);
  if (!isVanilla("entity", id) && id !== "minecraft:item") return undefined;
  const isProjectile = PROJECTILES.test(name);
  const fallback: Row = isProjectile || SMALL_THINGS.test(name) ? [0.25, 0.25, 0, ""] : [0.9, 1.3, 10];
  const [width, height, health, families = "mob", damage = 0, speed = 0.25] = VANILLA[name] ?? fallback;
  return {
    ...{ id, width, height, health, damage, speed, isProjectile },
    families: families ? [...new Set([name, ...families.split(" ")])] : [],
    inventorySize: name === "player" ? 36 : name.startsWith("chest_") ? 27 : 0,
    hasGravity: true,
    collides: true,
    seats: SEATS[name] ?? 0,
    isTameable: /^(wolf|cat|parrot)$/.test(name),
  };
}

export function customEntityType(definition: EntityDefinition): EntityType {
  const components = definition.components ?? {};
  const field = <Value>(name: string, key?: string): Value | undefined =>
    componentField(components, `minecraft:${name}`, key);
  const hasPhysics = "minecraft:physics" in components;
  return {
    id: definition.description.identifier,
    width: field("collision_box", "width") ?? 0.6,
    height: field("collision_box", "height") ?? 1.8,
    health: field("health", "max") ?? field("health") ?? 20,
    families: field("type_family", "family") ?? [],
    inventorySize: "minecraft:inventory" in components ? (field("inventory", "inventory_size") ?? 5) : 0,
    hasGravity: hasPhysics && (field("physics", "has_gravity") ?? true),
    collides: hasPhysics && (field("physics", "has_collision") ?? true),
    damage: field("attack", "damage") ?? 0,
    speed: field("movement") ?? 0,
    seats: "minecraft:rideable" in components ? (field("rideable", "seat_count") ?? 1) : 0,
    isTameable: "minecraft:tameable" in components,
    isProjectile: "minecraft:projectile" in components,
    definition,
  };
}
