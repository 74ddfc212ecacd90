import type { Entity } from "@minecraft/server";
import { flatDistance, type Position } from "../../core/base/coordinates";
import type { Match } from "../../runtime/services/arcade";

export interface Puppet {
  readonly typeId: string;
  readonly position: Position;
  readonly yaw: number;
}

/** Shows the figures of a game as entities. They have no will of their own, and nothing is read back from them. */
export class Puppets {
  private readonly shown = new Map<string, { entity: Entity; position: Position }>();

  constructor(private readonly match: Match) {}

  /** Under a new key a figure is a new entity, so that a client never shows it sliding across the board. */
  show(wanted: ReadonlyMap<string, Puppet>): void {
    const { match, shown } = this;
    for (const [key, { entity }] of shown) {
      const puppet = wanted.get(key);
      const valid = entity.isValid;
      if (valid && puppet && match.isNear(puppet.position)) continue;
      if (valid) entity.remove();
      shown.delete(key);
    }
    for (const [key, { typeId, position, yaw }] of wanted) {
      const before = shown.get(key);
      if (before && flatDistance(before.position, position) > 0) {
        before.entity.teleport(match.toWorld(position), { rotation: { x: 0, y: yaw } });
        before.position = position;
      } else if (!before && match.isNear(position)) {
        shown.set(key, { entity: match.spawn(typeId, position, yaw), position });
      }
    }
  }
}
