import type { Vector3 } from "@minecraft/server";
import { requireWithin } from "../script/script-classes";
import { copy } from "./vectors";

export type PropertyValue = boolean | number | string | Vector3;
/** By pack UUID, then by key. */
export type PropertyStore = Record<string, Record<string, PropertyValue>>;

const MAX_STRING_BYTES = 32_767;

export function writeProperty(store: PropertyStore, pack: string, key: string, value: PropertyValue | undefined): void {
  const own = (store[pack] ??= {});
  if (value === undefined) {
    Reflect.deleteProperty(own, key);
    return;
  }
  if (typeof value === "string")
    requireWithin(`The length of '${key}' in bytes`, Buffer.byteLength(value), 0, MAX_STRING_BYTES);
  if (typeof value === "number") requireWithin(`'${key}'`, value, -Number.MAX_VALUE, Number.MAX_VALUE);
  own[key] = typeof value === "object" ? copy(value) : value;
}

export function propertyBytes(properties: Readonly<Record<string, PropertyValue>> = {}): number {
  const size = (value: PropertyValue): number =>
    typeof value === "string"
      ? Buffer.byteLength(value)
      : typeof value === "boolean"
        ? 1
        : typeof value === "number"
          ? 8
          : 12;
  return Object.entries(properties).reduce((sum, [key, value]) => sum + Buffer.byteLength(key) + size(value), 0);
}

/** Values are never changed in place, so two levels of copying are enough. */
export function copyStore(store: PropertyStore = {}): PropertyStore {
  return Object.fromEntries(Object.entries(store).map(([pack, own]) => [pack, { ...own }]));
}
