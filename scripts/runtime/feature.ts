import type { Leases } from "./chunks/leases";
import type { Streamer } from "./chunks/streamer";
import type { Commands } from "./commands";
import type { Events } from "./events";
import type { Faults } from "./faults";
import type { Fog } from "./fog";
import type { Hud } from "./hud";
import type { MazeWorld } from "./maze-world";
import type { Roster } from "./roster";
import type { Store } from "./saved-state";
import type { Scheduler } from "./scheduler";
import type { Scope } from "./scope";
import type { Services } from "./services/registry";
import type { SettingsStore } from "./settings-store";
import type { StatusBoard } from "./status-board";
import type { Travel } from "./travel";

/** All that a feature is given. Only `scope` is its own. */
export interface Context {
  readonly scope: Scope;
  readonly commands: Commands;
  readonly events: Events;
  readonly faults: Faults;
  readonly fog: Fog;
  readonly hud: Hud;
  readonly leases: Leases;
  readonly maze: MazeWorld;
  readonly roster: Roster;
  readonly scheduler: Scheduler;
  readonly services: Services;
  readonly settings: SettingsStore;
  readonly status: StatusBoard;
  readonly store: Store;
  readonly streamer: Streamer;
  readonly travel: Travel;
}

export interface Feature {
  /** Shown with its errors. */
  readonly name: string;
  /** Starts even when the saved maze is unreadable, which keeps every other feature off. */
  readonly worksWithoutMaze?: true;
  /** Runs once the world has loaded, before the roster announces anyone. If it throws, the feature is off. */
  start(context: Context): void;
}
