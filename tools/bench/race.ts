import { chunkOf, flatDistance, type Position } from "../../scripts/core/base/coordinates";
import type { SimPlayer } from "../sim";
import type { Rig, TickCost } from "./rig";
import type { Route } from "./routes";

const ARRIVED_WITHIN = 2.5;
const PATIENCE_TICKS = 10;
const DETOUR_TICKS = 20;

/** Sprints and jumps along a route and back, which is the fastest way on foot, and veers off what blocks the way. */
class Runner {
  private next = 1;
  private step = 1;
  private ticks = 0;
  private checkpoint: Position;
  private detourUntil = 0;
  private detourTurn = 0;

  constructor(
    readonly player: SimPlayer,
    private readonly route: Route,
  ) {
    this.checkpoint = player.location;
  }

  steer(): void {
    const { player, route } = this;
    if (flatDistance(player.location, route[this.next] as Position) < ARRIVED_WITHIN) {
      if (!route[this.next + this.step]) this.step = -this.step;
      this.next += this.step;
    }
    if (++this.ticks % PATIENCE_TICKS === 0) {
      if (flatDistance(player.location, this.checkpoint) < 1) {
        this.detourTurn = this.ticks < this.detourUntil ? this.detourTurn + 90 : 90;
        this.detourUntil = this.ticks + DETOUR_TICKS;
      }
      this.checkpoint = player.location;
    }
    player.moveToward(route[this.next] as Position);
    if (this.ticks < this.detourUntil) player.look(player.rotation.y + this.detourTurn);
    player.sprint();
    player.jump();
  }
}

export interface RaceResult {
  readonly ticks: TickCost[];
  /** Ticks in which someone was in a chunk that is not built. */
  readonly overVoid: number;
  /** Ticks in which someone was over the void, or the add-on moved them. */
  readonly hindered: number;
  /** The runners' mean, in blocks a second. */
  readonly speed: number;
}

/** Runs players, who stand at the starts of their routes, for some ticks. */
export function race(
  rig: Rig,
  players: readonly SimPlayer[],
  routes: readonly Route[],
  duration: number,
  beforeTick?: (tick: number) => void,
): RaceResult {
  const { sim } = rig;
  const runners = players.map((player, index) => new Runner(player, routes[index] as Route));
  const outer = sim.meter.observer;
  let [overVoid, hindered, distance, wasMoved] = [0, 0, 0, false];
  sim.meter.observer = (label, receiver, args) => {
    wasMoved ||= /^Entity\.(try)?teleport$/i.test(label) && (receiver as object).constructor.name === "Player";
    outer?.(label, receiver, args);
  };
  const ticks = rig.record(() => {
    for (let tick = 0; tick < duration; tick++) {
      beforeTick?.(tick);
      const from = players.map(({ location }) => location);
      for (const runner of runners) runner.steer();
      wasMoved = false;
      sim.run();
      const lacksGround = players.some(({ location }) => rig.stageOf(chunkOf(location)) === undefined);
      overVoid += Number(lacksGround);
      hindered += Number(lacksGround || wasMoved);
      players.forEach(({ location }, index) => (distance += flatDistance(location, from[index] as Position)));
    }
  });
  sim.meter.observer = outer;
  for (const player of players) player.stop();
  return { ticks, overVoid, hindered, speed: (20 * distance) / players.length / duration };
}

/** Logs in a player for each route, and stands them at its start. */
export function lineUp(rig: Rig, routes: readonly Route[]): SimPlayer[] {
  const players = rig.join(routes.length);
  rig.enter(players);
  rig.place(
    players,
    routes.map(([start]) => start as Position),
  );
  return players;
}
