import { chunkOf, type Chunk, type Position } from "../../scripts/core/base/coordinates";
import { MAZE_DIMENSION, ownId } from "../../scripts/core/base/ids";
import { DEFAULT_SETTINGS } from "../../scripts/core/rules/settings";
import { MARKER_Y } from "../../scripts/core/worldgen/geography";
import { createWorldSpec } from "../../scripts/core/worldgen/world-spec";
import { buildAddon } from "../build/addon";
import { Simulator, TICK_MS, type DimensionView, type QuickJsRuntime, type SimPlayer } from "../sim";
import type { ScriptRuntime } from "../sim/script/script-runtime";
import { atMost, detail, type Row } from "./row";
import { collectGarbageEarly, timedRuntime } from "./script-timer";
import { mean, quantile } from "./statistics";

const SEED = 1;
export const SPEC = createWorldSpec(DEFAULT_SETTINGS, String(SEED));
/** The elevator is built in this time. */
const START_UP_TICKS = 200;
const FOREVER = 1e9;

/** What the add-on cost in one tick. Both times include the host's slowness. */
export interface TickCost {
  readonly calls: number;
  readonly engineMs: number;
  readonly scriptMs: number;
}

export interface RigOptions {
  readonly hostSlowness?: number;
  readonly wrap?: (runtime: ScriptRuntime) => ScriptRuntime;
}

export const totalMs = ({ engineMs, scriptMs }: TickCost): number => engineMs + scriptMs;

/** The shipped add-on in QuickJS, in a world whose clock moves with measured script time and modelled engine time. */
export class Rig {
  readonly maze: DimensionView;
  private recording: TickCost[] | undefined;
  private joined = 0;

  private constructor(
    readonly sim: Simulator,
    readonly runtime: QuickJsRuntime,
  ) {
    this.maze = sim.dimension(MAZE_DIMENSION);
    const { hostSlowness } = sim.options.switches;
    sim.onTick(collectGarbageEarly);
    let scriptMsBefore = runtime.scriptMs;
    sim.onTick(() => {
      const scriptMs = (runtime.scriptMs - scriptMsBefore) * hostSlowness;
      scriptMsBefore = runtime.scriptMs;
      const { calls, engineMs } = sim.meter.lastTick;
      this.recording?.push({ calls, engineMs: engineMs * hostSlowness, scriptMs });
    });
  }

  static async start({ hostSlowness = 1, wrap = (runtime) => runtime }: RigOptions = {}): Promise<Rig> {
    const { bytes } = await buildAddon();
    const runtime = await timedRuntime();
    return new Rig(
      new Simulator({ packs: [bytes], seed: SEED, switches: { hostSlowness }, runtime: wrap(runtime) }),
      runtime,
    );
  }

  /** Logs players in, in Survival but proof against harm and hunger, so that a scene keeps its cast. */
  join(count: number): SimPlayer[] {
    const players = Array.from({ length: count }, () => this.sim.join(`Runner${++this.joined}`));
    this.sim.run(START_UP_TICKS);
    this.sim.onTick(() => {
      for (const { body } of players) {
        body.data.hunger = 20;
        body.data.effects.resistance = { duration: FOREVER, amplifier: 4 };
      }
    });
    return players;
  }

  command(words: string): void {
    const { ok, message } = this.sim.console(`mazeescape ${words}`);
    if (!ok) throw new Error(`The command "${words}" failed: ${message}`);
  }

  /** Sends players down to the Box, as the elevator would. */
  enter(players: readonly SimPlayer[]): void {
    for (const { name } of players) this.command(`enter ${name}`);
    this.sim.runUntil(() => players.every(({ dimensionId }) => dimensionId === MAZE_DIMENSION));
    this.sim.run(START_UP_TICKS);
  }

  /** The stage in a chunk's marker block; undefined until the chunk is built. */
  stageOf({ cx, cz }: Chunk): number | undefined {
    const { id, states } = this.maze.blockAt(cx * 16, MARKER_Y, cz * 16);
    return id === ownId("marker") ? Number(states[ownId("stage")]) : undefined;
  }

  /** Teleports each player as an operator would, and waits for the ground around them. */
  place(players: readonly SimPlayer[], places: readonly Position[]): void {
    players.forEach((player, index) => player.teleport(places[index] as Position, MAZE_DIMENSION));
    const around = places
      .map(chunkOf)
      .flatMap(({ cx, cz }) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dz) => ({ cx: cx + dx, cz: cz + dz }))));
    this.sim.runUntil(() => around.every((chunk) => this.stageOf(chunk) !== undefined), 12_000);
    this.sim.run(10);
  }

  /** The cost of every tick that passes during an action. It throws if the add-on has reported an error. */
  record(action: () => void): TickCost[] {
    const ticks = (this.recording = []);
    action();
    this.recording = undefined;
    const [error] = this.sim.errors;
    if (error) throw new Error(`The add-on failed in tick ${error.tick}: ${error.stack ?? error.message}`);
    return ticks;
  }
}

export function tickShareRows(scene: string, ticks: readonly TickCost[]): Row[] {
  const shares = ticks.map((tick) => (100 * totalMs(tick)) / TICK_MS);
  return [
    atMost(`${scene}: share of a tick, p99`, quantile(shares, 0.99), 20, "%"),
    atMost(`${scene}: share of a tick, worst`, quantile(shares, 1), 50, "%"),
    detail(`${scene}: share of a tick, mean`, mean(shares), "%"),
  ];
}
