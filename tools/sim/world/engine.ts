import { withNamespace } from "../../vanilla";
import { CommandRegistry } from "../commands/command-registry";
import type { WorldOptions } from "../options";
import type { AssetKind, Content } from "../packs/content";
import type { Line, Message } from "../packs/language";
import { Meter } from "../script/meter";
import { type PackScript, runningScript, type ScriptError } from "../script/pack-script";
import { invalidArgument } from "../script/script-classes";
import type { Actor } from "./actor";
import { ChunkLoader } from "./chunk-loader";
import { copyStore, type PropertyStore } from "./dynamic-properties";
import { EventBus } from "./event-bus";
import { Level } from "./level";
import type { Player, PlayerData } from "./player";
import { type Random, seededRandom } from "./random";
import type { SavedWorld } from "./saved-world";
import { type Cue, type FloatingText, remember } from "./screen";
import type { Structure } from "./structures";
import { distance } from "./vectors";
import type { WorldState } from "./world-state";

export interface LogEntry {
  readonly tick: number;
  readonly level: string;
  readonly text: string;
}

/** What outlives a restart for whoever is watching: errors and console output. */
export interface Journal {
  readonly errors: ScriptError[];
  readonly log: LogEntry[];
}

const EARSHOT = 48;

/** One run of the game, from start to shutdown. It holds the state; the modules around it hold the rules. */
export class Engine implements Journal {
  readonly errors: ScriptError[];
  readonly log: LogEntry[];
  readonly state: WorldState;
  readonly properties: PropertyStore;
  readonly levels = new Map<string, Level>();
  /** Every valid entity, players too, by id. */
  readonly actors = new Map<string, Actor>();
  readonly players: Player[] = [];
  readonly offline: Map<string, PlayerData>;
  readonly structures = new Map<string, Structure>();
  /** Each with the UUID of the pack that added it. */
  readonly floatingTexts = new Map<FloatingText, string>();
  readonly meter: Meter;
  readonly random: Random;
  readonly events = new EventBus(this);
  readonly chunks = new ChunkLoader(this);
  commands = new CommandRegistry();
  scripts: PackScript[] = [];
  /** Changes that the game applies only once the tick is over. */
  readonly afterTick: (() => void)[] = [];
  private entitiesMade = 0;
  private readonly bootId: string;

  constructor(
    readonly content: Content,
    readonly options: WorldOptions,
    saved: SavedWorld,
    journal: Journal,
    boots: number,
  ) {
    this.errors = journal.errors;
    this.log = journal.log;
    this.state = structuredClone(saved.state);
    this.bootId = `-${saved.state.tick + 1}${String(boots).padStart(4, "0")}`;
    this.random = seededRandom(options.seed + this.tick * 7919);
    this.meter = new Meter(() => options.switches.hostSlowness, this.state.clockMs);
    this.properties = copyStore(saved.properties);
    this.offline = new Map(Object.entries(saved.players));
    for (const type of content.dimensions) {
      const { blocks = {}, entities = {} } = saved.chunks[type.id] ?? {};
      const level = new Level(this, type, new Map(Object.entries(blocks).map(([key, chunk]) => [Number(key), chunk])));
      for (const [key, actors] of Object.entries(entities)) level.dormant.set(Number(key), actors);
      this.levels.set(type.id, level);
    }
    for (const [id, data] of Object.entries(saved.structures))
      this.structures.set(id, { apiClass: "Structure", id, data, saved: data });
    if (!options.switches.tickingAreasSurviveRestart) this.state.tickingAreas = [];
  }

  get tick(): number {
    return this.state.tick;
  }

  get timeOfDay(): number {
    return ((this.state.absoluteTime % 24_000) + 24_000) % 24_000;
  }

  level(id: string): Level {
    const level = this.levels.get(withNamespace(id));
    if (!level) throw invalidArgument(`Dimension '${id}' is invalid.`);
    return level;
  }

  /** Never the id of an entity in any save, even one that is newer than the state this run began from. */
  newEntityId(): string {
    return this.bootId + String(++this.entitiesMade).padStart(7, "0");
  }

  /** Renders for a script, which must not get away with a broken message by catching the error. */
  render(message: Message, locale = "en_US"): Line {
    return recordingRefusal(this, () => this.content.languages.render(message, locale));
  }

  requireAsset(kind: AssetKind, id: string): void {
    recordingRefusal(this, () => {
      if (!this.content.hasAsset(kind, id)) throw invalidArgument(`Unknown ${kind} '${id}'.`);
    });
  }

  /** Sends a sound, particle or animation to the players near it. */
  broadcast(level: Level, cue: Omit<Required<Cue>, "tick">): void {
    for (const player of this.players) {
      const isNear = player.level === level && distance(player.data.position, cue.location) <= EARSHOT;
      if (isNear) remember(player.screen.cues, { ...cue, tick: this.tick });
    }
  }
}

/** For mistakes that the game passes over in silence. */
function recordingRefusal<Result>(engine: Engine, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (engine.scripts.some((script) => script.isRunning)) runningScript().report("refused", error);
    throw error;
  }
}
