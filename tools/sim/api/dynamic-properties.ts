import type { World } from "@minecraft/server";
import { runningScript } from "../script/pack-script";
import { propertyBytes, type PropertyStore, type PropertyValue, writeProperty } from "../world/dynamic-properties";
import type { Members } from "./host-types";

type PropertyApi = Pick<World, Extract<keyof World, `${string}DynamicPropert${string}`>>;

/** The members that the world, entities and items share. Each pack sees only its own properties. */
export function dynamicPropertyMembers<Model>(
  read: (self: Model) => PropertyStore | undefined,
  edit: (self: Model, change: (store: PropertyStore) => void) => void,
): Members<PropertyApi, Model> {
  const pack = (): string => runningScript().pack.uuid;
  const own = (self: Model): Record<string, PropertyValue> => read(self)?.[pack()] ?? {};
  return {
    getDynamicProperty: (self, key) => (Object.hasOwn(own(self), key) ? own(self)[key] : undefined),
    getDynamicPropertyIds: (self) => Object.keys(own(self)),
    getDynamicPropertyTotalByteCount: (self) => propertyBytes(own(self)),
    setDynamicProperty: (self, key, value) => edit(self, (store) => writeProperty(store, pack(), key, value)),
    setDynamicProperties: (self, values) =>
      edit(self, (store) => {
        for (const [key, value] of Object.entries(values)) writeProperty(store, pack(), key, value);
      }),
    clearDynamicProperties: (self) => edit(self, (store) => Reflect.deleteProperty(store, pack())),
  };
}
