import type { Entity, TeleportOptions } from "@minecraft/server";
import { sameChunk, type Position } from "../../core/base/coordinates";
import type { Match } from "../../runtime/services/arcade";

export interface Puppet {
  /** Under a new key a figure is a new entity, so that a client never shows it sliding across the board. */
  readonly key: string | number;
  readonly typeId: string;
  readonly position: Position;
  readonly yaw: number;
}

interface Shown {
  readonly entity: Entity;
  readonly facing: TeleportOptions;
  /** In the world. */
  at: Position;
  /** The last {@link Puppets.show} that wanted it. */
  round: number;
}

/** Shows the figures of a game as entities. They have no will of their own, and nothing is read back from them. */
export class Puppets {
  private readonly shown = new Map<Puppet["key"], Shown>();
  private round = 0;

  constructor(private readonly match: Match) {}

  show(wanted: readonly Puppet[]): void {
    const { match, shown } = this;
    const round = ++this.round;
    let kept = 0;
    for (const { key, typeId, position, yaw } of wanted) {
      const before = shown.get(key);
      if (before && this.move(before, position)) before.round = round;
      else if (!match.isNear(position)) continue;
      else {
        if (before?.entity.isValid) before.entity.remove();
        const entity = match.spawn(typeId, position, yaw);
        shown.set(key, { entity, facing: { rotation: { x: 0, y: yaw } }, at: match.toWorld(position), round });
      }
      kept++;
    }
    if (kept === shown.size) return;
    for (const [key, puppet] of shown) {
      if (puppet.round === round) continue;
      if (puppet.entity.isValid) puppet.entity.remove();
      shown.delete(key);
    }
  }

  /** False if the entity is gone or cannot stand there. Within its own chunk, a move is the only engine call. */
  private move(puppet: Shown, position: Position): boolean {
    const { entity, at: from } = puppet;
    const to = this.match.toWorld(position);
    if (to.x === from.x && to.z === from.z) return entity.isValid;
    if (!sameChunk(from, to) && !this.match.isNear(position)) return false;
    try {
      entity.teleport(to, puppet.facing);
    } catch (error) {
      if (entity.isValid && this.match.isNear(position)) throw error;
      return false;
    }
    puppet.at = to;
    return true;
  }
}
