import type { Component } from "@minecraft/server";
import { withNamespace } from "../../vanilla";
import { runningScript } from "../script/pack-script";
import { engineError, View } from "../script/script-classes";
import { DECLARED_CLASSES } from "../script/typings";
import { bind } from "./host-types";

/** The model of every component. */
export interface Part<Owner> {
  readonly owner: Owner;
  readonly typeId: string;
  isValid(): boolean;
}

/** For each component id without `minecraft:`, whether an owner has it. */
export type ComponentTable<Owner> = Readonly<Record<string, (owner: Owner) => unknown>>;

interface ComponentAccess<Owner> {
  getComponent(owner: Owner, id: string): View<Part<Owner>> | undefined;
  hasComponent(owner: Owner, id: string): boolean;
  getComponents(owner: Owner): View<Part<Owner>>[];
}

/** `getComponent` and its kin. A component's class is the one in the typings with that `componentId`. */
export function componentAccess<Owner>(
  classPrefix: RegExp,
  table: ComponentTable<Owner>,
  isOwnerValid: (owner: Owner) => boolean,
): ComponentAccess<Owner> {
  const classes = new Map(
    [...DECLARED_CLASSES.values()]
      .filter(({ name }) => classPrefix.test(name))
      .map(({ name, constants }) => [constants.componentId, name]),
  );
  const getComponent = (owner: Owner, id: string): View<Part<Owner>> | undefined => {
    const typeId = withNamespace(id);
    const [className, has] = [classes.get(typeId), table[typeId.replace("minecraft:", "")]];
    if (className && !has) runningScript().report("unimplemented", `The simulator does not implement ${className}.`);
    if (!className || !has?.(owner)) return undefined;
    return new View(className, { owner, typeId, isValid: () => isOwnerValid(owner) && Boolean(has(owner)) });
  };
  return {
    getComponent,
    hasComponent: (owner, id) => getComponent(owner, id) !== undefined,
    getComponents: (owner) => Object.keys(table).flatMap((id) => getComponent(owner, id) ?? []),
  };
}

export const componentBinding = bind<Component, Part<unknown>>(
  "Component",
  { isValid: (part) => part.isValid(), typeId: ({ typeId }) => typeId },
  {
    alwaysReadable: ["typeId"],
    requireValid(part) {
      if (!part.isValid())
        throw engineError("InvalidEntityError", `The owner of this ${part.typeId} component is gone.`);
    },
  },
);
