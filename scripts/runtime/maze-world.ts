import type { Dimension } from "@minecraft/server";
import * as v from "valibot";
import { MAZE_DIMENSION } from "../core/base/ids";
import { countSchema, type RecordDeclaration } from "../core/rules/saved-record";
import { SETTINGS } from "../core/rules/settings";
import { createWorldSpec, GENERATOR_VERSION, type WorldSpec } from "../core/worldgen/world-spec";
import { world } from "../engine/game";
import type { Events } from "./events";
import type { Saved, Store } from "./saved-state";
import type { SettingsStore } from "./settings-store";

interface MazeIdentity {
  readonly generation: number;
  /** Absent until the first chunk is built. */
  readonly spec?: WorldSpec;
}

const wholeNumber = ({ min, max }: { min: number; max: number }): v.GenericSchema<unknown, number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const MAZE_IDENTITY: RecordDeclaration<MazeIdentity> = {
  key: "maze",
  version: 1,
  schema: v.object({
    generation: countSchema,
    spec: v.optional(
      v.object({
        generatorVersion: wholeNumber({ min: 1, max: GENERATOR_VERSION }),
        seed: v.pipe(v.number(), v.integer()),
        rings: wholeNumber(SETTINGS.rings),
        patternCycle: wholeNumber(SETTINGS.patternCycle),
        wallMovesPerNight: wholeNumber(SETTINGS.wallMovesPerNight),
        bunkerDistance: v.tuple([wholeNumber(SETTINGS.bunkerDistance), wholeNumber(SETTINGS.bunkerDistance)]),
      }),
    ),
  }),
  initial: () => ({ generation: 1 }),
};

/** Which maze this world has. Until a chunk of it is built, its spec follows the settings. */
export class MazeWorld {
  readonly dimension: Dimension = world.getDimension(MAZE_DIMENSION);
  /** Read it at each use: it is a new object after `mazeReplaced`, and the same one otherwise. */
  spec: WorldSpec;
  private readonly identity: Saved<MazeIdentity>;

  constructor(
    store: Store,
    private readonly settings: SettingsStore,
    private readonly events: Events,
  ) {
    this.identity = store.worldOrInitial(MAZE_IDENTITY);
    this.spec = this.identity.value.spec ?? this.specFromSettings();
    events.settingChanged.subscribe(({ key }) => {
      if ("frozen" in SETTINGS[key] && !this.isFrozen) this.replaceSpec();
    });
  }

  /** Counts from 1, and rises with each regeneration. */
  get generation(): number {
    return this.identity.value.generation;
  }

  /** False when the saved spec is unreadable. Nothing may then be built, since it would not match what stands. */
  get isKnown(): boolean {
    return !this.identity.damage;
  }

  get isFrozen(): boolean {
    return this.identity.value.spec !== undefined;
  }

  freeze(): void {
    if (!this.isFrozen) this.identity.update({ spec: this.spec });
  }

  /** Starts the next generation. Records marked `perMaze` reset, and old chunks are wiped when they are reached. */
  regenerate(): void {
    this.identity.set({ generation: this.generation + 1 });
    this.replaceSpec();
  }

  private specFromSettings(): WorldSpec {
    return createWorldSpec(this.settings.current, world.seed, this.generation);
  }

  private replaceSpec(): void {
    this.spec = this.specFromSettings();
    this.events.mazeReplaced.emit();
  }
}
