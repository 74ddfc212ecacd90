import type * as mc from "@minecraft/server";
import type { Permutation } from "../packs/palette";
import type { Binding } from "../script/install-bindings";
import type { Exposed, View } from "../script/script-classes";
import type { Actor } from "../world/actor";
import type { Stack } from "../world/items";
import type { Cell, Level } from "../world/level";
import type { Player } from "../world/player";
import type { FloatingText, Waypoint } from "../world/screen";
import type { Objective, Participant } from "../world/scoreboard";
import type { Structure } from "../world/structures";
import type { Volume } from "../world/volumes";
import type { Slots } from "./container";

/** The model of `BlockType`, `ItemType` and their like. */
export interface TypeRef {
  readonly apiClass: string;
  readonly id: string;
}

type Models = [
  [mc.Player, Player],
  [mc.Entity, Actor],
  [mc.Dimension, Level],
  [mc.Block, Cell],
  [mc.BlockPermutation, Permutation],
  [mc.ItemStack, Stack],
  [mc.Container, Slots],
  [mc.BlockVolumeBase, Volume],
  [mc.Structure, Structure],
  [mc.Waypoint, Waypoint],
  [mc.PrimitiveShape, FloatingText],
  [mc.ScoreboardObjective, Objective],
  [mc.ScoreboardIdentity, Participant],
  [mc.Effect | mc.BlockPistonComponent, View<unknown>],
  [mc.BlockType | mc.EffectType | mc.EnchantmentType | mc.LootTable, TypeRef],
];

type Lookup<Type, Table> = Table extends [[infer Api, infer Model], ...infer Rest]
  ? Type extends Api
    ? Model
    : Lookup<Type, Rest>
  : Mapped<Type>;

type Mapped<Type> = Type extends (...args: infer Args) => infer Result
  ? (...args: { [Index in keyof Args]: Host<Args[Index]> }) => Host<Result>
  : Type extends Promise<unknown>
    ? Promise<never>
    : Type extends mc.RawMessage
      ? keyof Type extends keyof mc.RawMessage
        ? Type
        : Fields<Type>
      : Fields<Type>;

type Fields<Type> = { [Key in keyof Type]: Host<Type[Key]> };

/** A type of Mojang's API as the simulator sees it: with models for classes, and plain strings for enums. */
export type Host<Type> = Type extends string ? `${Type}` : Type extends object ? Lookup<Type, Models> : Type;

/** A class with no model of its own is given as a `View`. */
type Returned<Type> = Host<Type> | (Type extends readonly object[] ? Exposed[] : Type extends object ? Exposed : never);
type Arguments<Args> = { [Index in keyof Args]: Host<Args[Index]> };
type Getter<Model, Value> = (self: Model) => Returned<Value>;

/** Implementations for members of `Api`, checked against Mojang's typings. */
export type Members<Api, Model> = {
  [Key in keyof Api]?: Api[Key] extends (...args: infer Args) => infer Result
    ? (self: Model, ...args: Arguments<Args> extends unknown[] ? Arguments<Args> : never) => Returned<Result>
    : Getter<Model, Api[Key]> | { get: Getter<Model, Api[Key]>; set(self: Model, value: Host<Api[Key]>): void };
};

interface Extras<Model> extends Pick<Binding, "statics" | "construct" | "alwaysReadable"> {
  requireValid?(self: Model): void;
}

export function bind<Api, Model>(className: string, members: Members<Api, Model>, extras: Extras<Model> = {}): Binding {
  return { className, members, ...extras };
}

/** A property that reads and writes the model's field of the same name. */
export function field<Model, Key extends keyof Model>(
  key: Key,
): { get(self: Model): Model[Key]; set(self: Model, value: Model[Key]): void } {
  return { get: (self) => self[key], set: (self, value) => void (self[key] = value) };
}

export const idOf = (type: TypeRef | string): string => (typeof type === "string" ? type : type.id);
