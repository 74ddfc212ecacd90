import type { Vector2 } from "@minecraft/server";
import { blockOf, box, growBox, type Box, type Position } from "../core/base/coordinates";
import { MAZE_DIMENSION } from "../core/base/ids";
import { world } from "../engine/game";
import { teleport } from "../engine/teleport";
import type { Leases } from "./chunks/leases";
import type { Streamer } from "./chunks/streamer";
import type { Events } from "./events";
import type { MazeWorld } from "./maze-world";
import type { Presence } from "./presence";
import type { Roster } from "./roster";
import { Priority } from "./scheduler";
import type { Scope } from "./scope";

export interface Destination {
  readonly dimensionId: string;
  readonly position: Position;
  /** Pitch in x and yaw in y. */
  readonly rotation?: Vector2;
  /**
   * Runs once the 3 x 3 chunks there are loaded and, in the maze dimension, built. It may build more, and may return
   * a better position nearby, or false to call the journey off.
   */
  readonly prepare?: () => Position | false | undefined | Promise<Position | false | undefined>;
}

/** Long enough for the traveller's own simulation distance to take over from the lease. */
const LINGER_TICKS = 40;
const TILE_BLOCKS = 5 * 16;

/** Every move that the add-on makes a player do. */
export class Travel {
  private readonly latest = new Map<Presence, Destination>();

  constructor(
    private readonly scope: Scope,
    private readonly maze: MazeWorld,
    private readonly leases: Leases,
    private readonly streamer: Streamer,
    private readonly roster: Roster,
    private readonly events: Events,
  ) {}

  isUnderWay(presence: Presence): boolean {
    return this.latest.has(presence);
  }

  /**
   * Loads and builds the destination first. False if meanwhile the player left, died or was sent elsewhere, or the
   * maze that they were bound for was replaced.
   */
  async send(presence: Presence, destination: Destination): Promise<boolean> {
    const { dimensionId, position, rotation } = destination;
    const order = { ...destination };
    const { spec } = this.maze;
    const stillExists = (): boolean => dimensionId !== MAZE_DIMENSION || spec === this.maze.spec;
    const stillWanted = (): boolean =>
      this.latest.get(presence) === order &&
      stillExists() &&
      presence.online &&
      presence.alive &&
      presence.player.isValid;
    const { x, y, z } = blockOf(position);
    const around = growBox(box(x, y, z, x, y, z), 16);
    const area = { min: { ...around.min, y: 64 }, max: { ...around.max, y: 64 } };
    let release: (() => void) | undefined;
    this.latest.set(presence, order);
    try {
      release = await this.leases.acquire(world.getDimension(dimensionId), area);
      if (dimensionId === MAZE_DIMENSION) await this.streamer.complete(area, Priority.ahead);
      const adjusted = stillWanted() && (await destination.prepare?.());
      if (adjusted === false || !stillWanted()) return false;
      this.moveNow(presence, { dimensionId, position: adjusted ?? position, rotation });
      return true;
    } finally {
      if (this.latest.get(presence) === order) this.latest.delete(presence);
      if (release) this.scope.after(LINGER_TICKS, release);
    }
  }

  /** For a place that is known to be loaded and built, such as one a few steps away. */
  moveNow(presence: Presence, { dimensionId, position, rotation }: Omit<Destination, "prepare">): void {
    teleport(presence.player, world.getDimension(dimensionId), position, rotation);
    this.roster.refresh(presence);
    this.events.relocated.emit(presence);
  }

  /** Loads and builds an area of the maze dimension with nobody near, 5 x 5 chunks at a time, unless it is replaced. */
  async buildArea({ min, max }: Box, priority: number): Promise<void> {
    const { spec, dimension } = this.maze;
    for (let x = min.x & ~15; x <= max.x; x += TILE_BLOCKS) {
      for (let z = min.z & ~15; z <= max.z && spec === this.maze.spec; z += TILE_BLOCKS) {
        const tile = box(x, 64, z, Math.min(x + TILE_BLOCKS - 1, max.x), 64, Math.min(z + TILE_BLOCKS - 1, max.z));
        await this.leases.whileLoaded(dimension, tile, () => this.streamer.complete(tile, priority));
      }
    }
  }
}
