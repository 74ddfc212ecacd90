import type { BlockStateMapping, MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { ownId } from "../base/ids";

export type BlockStates = Readonly<Record<string, boolean | number | string>>;

/** A block type with its states. Instances are shared, so `===` compares them. */
export interface BlockSpec {
  readonly id: string;
  /** A state that is left out takes the game's default. */
  readonly states: BlockStates;
}

type WithoutNamespace<Id> = Id extends `minecraft:${infer Name}` ? Name : never;
export type VanillaBlockName = WithoutNamespace<`${MinecraftBlockTypes}`>;
type StatesOf<Name> = Name extends keyof BlockStateMapping ? BlockStateMapping[Name] : never;

const known = new Map<string, BlockSpec>();

function intern(id: string, states: BlockStates): BlockSpec {
  const key = id + JSON.stringify(Object.entries(states).sort());
  let spec = known.get(key);
  if (!spec) known.set(key, (spec = { id, states }));
  return spec;
}

/** A vanilla block; the compiler checks its name and the names of its states. Too slow to call once a cell. */
export function block<Name extends VanillaBlockName>(name: Name, states?: StatesOf<Name>): BlockSpec {
  return intern(`minecraft:${name}`, (states ?? {}) as BlockStates);
}

/** A block from `behavior_pack/blocks`. State names are given in full. */
export function ownBlock(name: string, states: BlockStates = {}): BlockSpec {
  return intern(ownId(name), states);
}

export const AIR: BlockSpec = block("air");
