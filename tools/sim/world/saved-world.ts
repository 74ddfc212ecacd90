import type { ActorData } from "./actor";
import { chunkKey, type SavedChunk } from "./chunk";
import { copyStore, type PropertyStore } from "./dynamic-properties";
import type { Engine } from "./engine";
import type { Level } from "./level";
import { Player, type PlayerData } from "./player";
import type { StructureData } from "./structures";
import type { WorldState } from "./world-state";

export const SAVE_VERSION = 1;

/** Both by chunk key. */
interface SavedLevel {
  readonly blocks: Record<number, SavedChunk>;
  readonly entities: Record<number, readonly ActorData[]>;
}

/**
 * A world as plain data that survives JSON. To model a crash, mix the parts of saves from different moments:
 * `{ ...later, players: earlier.players }`.
 */
export interface SavedWorld {
  readonly version: number;
  readonly state: WorldState;
  /** The world's dynamic properties. Those of players and entities are saved with their owners. */
  readonly properties: PropertyStore;
  /** By name, online or not. */
  readonly players: Record<string, PlayerData>;
  /** By dimension. */
  readonly chunks: Record<string, SavedLevel>;
  readonly structures: Record<string, StructureData>;
}

export const chunkKeyOf = ({ position }: ActorData): number =>
  chunkKey(Math.floor(position.x) >> 4, Math.floor(position.z) >> 4);

function saveLevel(level: Level): SavedLevel {
  const entities = Object.fromEntries(level.dormant);
  for (const actor of level.actors) {
    if (actor instanceof Player || !actor.isAlive) continue;
    const key = chunkKeyOf(actor.data);
    entities[key] = [...(entities[key] ?? []), structuredClone(actor.data)];
  }
  return { blocks: level.saveChunks(), entities };
}

export function saveWorld(engine: Engine): SavedWorld {
  const online = engine.players.map(({ data }) => [data.name, structuredClone(data)] as const);
  return {
    version: SAVE_VERSION,
    state: { ...structuredClone(engine.state), clockMs: engine.meter.tickStartMs },
    properties: copyStore(engine.properties),
    players: Object.fromEntries([...engine.offline, ...online]),
    chunks: Object.fromEntries([...engine.levels].map(([id, level]) => [id, saveLevel(level)])),
    structures: Object.fromEntries([...engine.structures].flatMap(([id, { saved }]) => (saved ? [[id, saved]] : []))),
  };
}
