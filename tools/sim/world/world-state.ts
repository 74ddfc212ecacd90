import type { Difficulty, GameRules, Vector3, WeatherType } from "@minecraft/server";
import type { WorldOptions } from "../options";
import type { ObjectiveData } from "./scoreboard";
import type { Bounds } from "./vectors";

export interface TickingArea {
  readonly pack: string;
  readonly identifier: string;
  readonly dimension: string;
  readonly bounds: Bounds;
}

/** What the game keeps in level.dat. */
export interface WorldState {
  tick: number;
  /** `Date.now()` at the start of the tick. */
  clockMs: number;
  absoluteTime: number;
  difficulty: `${Difficulty}`;
  weather: `${WeatherType}`;
  /** Ticks until the weather clears. It never changes by itself otherwise. */
  weatherTicks: number;
  spawn: Vector3;
  rules: GameRules;
  objectives: Record<string, ObjectiveData>;
  tickingAreas: TickingArea[];
}

/** The game reports this height for a world spawn that nobody has set. */
export const UNSET_SPAWN_Y = 32_767;

const RULES_ON = [
  "commandBlockOutput commandBlocksEnabled doDayLightCycle doEntityDrops doFireTick doInsomnia doMobLoot doMobSpawning",
  "doTileDrops doWeatherCycle drowningDamage fallDamage fireDamage freezeDamage mobGriefing naturalRegeneration pvp",
  "projectilesCanBreakBlocks recipesUnlock respawnBlocksExplode sendCommandFeedback showBorderEffect showDeathMessages",
  "showRecipeMessages showTags tntExplodes",
].join(" ");
const RULES_OFF =
  "doImmediateRespawn doLimitedCrafting keepInventory showCoordinates showDaysPlayed tntExplosionDropDecay";

export const DEFAULT_RULES = {
  ...Object.fromEntries(RULES_ON.split(" ").map((rule) => [rule, true])),
  ...Object.fromEntries(RULES_OFF.split(" ").map((rule) => [rule, false])),
  ...{
    functionCommandLimit: 10_000,
    maxCommandChainLength: 65_535,
    playersSleepingPercentage: 100,
    randomTickSpeed: 1,
    spawnRadius: 10,
  },
} as GameRules;

export function newWorldState({ difficulty, hardcore }: WorldOptions): WorldState {
  return {
    tick: 0,
    clockMs: Date.UTC(2026, 0, 1),
    absoluteTime: 1000,
    difficulty: hardcore ? "Hard" : difficulty,
    weather: "Clear",
    weatherTicks: 0,
    spawn: { x: 0, y: UNSET_SPAWN_Y, z: 0 },
    rules: { ...DEFAULT_RULES },
    objectives: {},
    tickingAreas: [],
  };
}
