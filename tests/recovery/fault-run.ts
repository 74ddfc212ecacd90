import { chunkOf } from "../../scripts/core/base/coordinates";
import { seededRandom, type Random } from "../../scripts/core/base/random";
import { DEFAULT_SETTINGS } from "../../scripts/core/rules/settings";
import { createWorldSpec } from "../../scripts/core/worldgen/world-spec";
import { ARCADE, press } from "../../tools/bot/arcade/controls";
import { hostDuel, joinDuel, useCabinet } from "../arcade/arcade-steps";
import { boot, expectNoErrors, type SavedWorld, type SimPlayer, type Simulator } from "../support";
import { atConsole, MAZE, OVERWORLD, pullLever, sendTo, standingElevator } from "../support/journey";
import { finishedStage, firstWrongBlock } from "./chunk-audit";

const PARTS = ["players", "chunks", "properties", "structures"] as const;
const KEPT_SAVES = 4;
const SETTLING_TICKS = 700;

/** Named stacks, which nothing in the game gives or uses up. */
const treasure = (player: SimPlayer, side: string) => [
  {
    typeId: "minecraft:diamond_pickaxe",
    amount: 1,
    nameTag: `${player.name} ${side}`,
    enchantments: { efficiency: 3 },
  },
  { typeId: "minecraft:emerald", amount: 41, nameTag: `${player.name} ${side}` },
];

/** A world of two players in which things go wrong in the middle of everything that takes more than a tick. */
class FaultRun {
  readonly tally: Record<string, number> = {};
  private readonly sim: Simulator;
  private readonly players: SimPlayer[];
  private readonly random: Random;
  private readonly elevator: ReturnType<typeof standingElevator>;
  private saves: SavedWorld[];

  constructor(private readonly seed: number) {
    this.random = seededRandom(seed);
    // Peaceful, so that only the add-on can lose an item.
    const sim = (this.sim = boot({ seed, difficulty: "Peaceful" }));
    this.players = ["Ada", "Bo"].map((name) => sim.join(name));
    this.elevator = standingElevator(sim);
    atConsole(sim, "mazeescape config separateInventories true");
    atConsole(sim, "mazeescape config heatLethal false");
    for (const player of this.players) {
      for (const item of treasure(player, OVERWORLD)) player.give(item);
      sendTo(sim, player, "enter");
      for (const item of treasure(player, MAZE)) player.give(item);
    }
    this.saves = [sim.save()];
  }

  /** Each starts something, and returns about how many ticks it takes. */
  private activities(): Record<string, (player: SimPlayer) => number> {
    const { sim, random } = this;
    const command = (line: string, ticks: number) => (sim.console(`mazeescape ${line}`), ticks);
    const atHome = (...players: SimPlayer[]) =>
      players.forEach((player) => player.dimensionId === OVERWORLD || sendTo(sim, player, "leave"));
    return {
      ride: () => {
        atHome(...this.players);
        sim.run(45);
        pullLever(sim, this.elevator, ...this.players);
        return 260;
      },
      swap: (player) => command(`${player.dimensionId === OVERWORLD ? "enter" : "leave"} ${player.name}`, 50),
      shift: (player) => {
        command(`tp rune ${random.int(1, 8)} ${player.name}`, 0);
        sim.runUntil(() => player.dimensionId === MAZE);
        sim.run(110);
        return command(random.pick(["shift", "shift", "time night", "time day"]), 220);
      },
      bunker: (player) => command(`bunker tp ${player.name}`, 200),
      regeneration: (player) => {
        command("regenerate", 0);
        command("regenerate confirm", 0);
        sim.run(random.pick([0, 60]));
        return command(`enter ${player.name}`, 500);
      },
      crossing: (player) => {
        atHome(player);
        useCabinet(sim, player);
        press(sim, player, "crossing.name", "Beetle Brook");
        return 150;
      },
      duel: () => {
        atHome(...this.players);
        hostDuel(sim, this.players[0]);
        joinDuel(sim, this.players[1], this.players[0]);
        return 150;
      },
    };
  }

  round(): void {
    const { sim, random } = this;
    const player = random.pick(this.players);
    const [activity, start] = random.pick(Object.entries(this.activities()));
    const ticks = random.int(1, start(player));
    const savedAt = random.int(0, ticks);
    sim.run(savedAt);
    this.saves = [...this.saves, sim.save()].slice(-KEPT_SAVES);
    sim.run(ticks - savedAt);

    const fault = random.pick(["disconnect", "restart", "crash", "rollback", "rollback", "rollback"]);
    const moments = [...this.saves, sim.save()];
    const now = moments.at(-1);
    const parts = PARTS.map((part) => [part, random.pick(moments)[part]]);
    if (fault === "disconnect") player.logOut();
    else if (fault === "restart") sim.restart();
    else sim.restart({ saved: fault === "crash" ? now : { ...now, ...Object.fromEntries(parts) } });
    sim.run(random.int(1, 30));
    for (const each of this.players) if (!each.isOnline) sim.join(each.name);

    for (const name of [activity, fault]) this.tally[name] = (this.tally[name] ?? 0) + 1;
    try {
      this.check(fault === "disconnect");
    } catch (error) {
      throw new Error(
        `Seed ${this.seed}, ${fault} ${ticks} ticks into ${activity}, at tick ${sim.tick}: ${error.message}`,
        { cause: error },
      );
    }
  }

  private maze() {
    const generation = Number(/Maze (\d+)/.exec(atConsole(this.sim, "mazeescape status"))[1]);
    return { generation, spec: createWorldSpec(DEFAULT_SETTINGS, String(this.seed), generation) };
  }

  private chunksAround(player: SimPlayer, reach: number) {
    const { cx, cz } = chunkOf(player.location);
    const side = 2 * reach + 1;
    return Array.from(
      { length: side * side },
      (_, index) => [cx - reach + (index % side), cz - reach + Math.floor(index / side)] as const,
    );
  }

  /** Why a player could not simply play on. */
  private trouble(player: SimPlayer, generation: number): string | undefined {
    const { x, y, z } = player.location;
    if (player.isDead) return "is dead";
    if (player.dimensionId === ARCADE) return "is left in the arcade";
    if (player.camera || player.lockedInputs.length > 0) return "has lost camera or controls";
    if (!player.isOnGround && !player.isInWater) return `has no ground at ${x},${y},${z}`;
    const head = player.collisionAt(Math.floor(x), Math.floor(y + 1.6), Math.floor(z));
    if (head.length > 0) return `is inside a block at ${x},${y},${z}`;
    if (player.dimensionId !== MAZE)
      return player.fog.length > 0 || player.body.data.spawnPoint ? "has the maze's fog or spawn point" : undefined;
    const unfinished = this.chunksAround(player, 2).find(
      ([cx, cz]) => finishedStage(this.sim, cx, cz, generation) === undefined,
    );
    return unfinished && `is beside the unfinished chunk ${unfinished}`;
  }

  private check(matchMayGoOn: boolean): void {
    const { sim, random } = this;
    sim.run(60);
    // What a disconnect leaves running is not stuck, but the next round needs it over.
    if (matchMayGoOn) {
      sim.runUntil(() => !/jobs waiting: [1-9]/.test(atConsole(sim, "mazeescape status", 80)), 30);
      for (const player of this.players) {
        if (player.form) player.closeForm();
        if (player.dimensionId === ARCADE) sendTo(sim, player, "leave");
      }
    }
    const { generation, spec } = this.maze();
    const troubles = () =>
      this.players.flatMap((player) => this.trouble(player, generation)?.replace(/^/, `${player.name} `) ?? []);
    for (let waited = 0; waited < SETTLING_TICKS && troubles().length > 0; waited += 20) sim.run(20);
    expect(troubles()).toEqual([]);

    for (const player of this.players) {
      expect(player.inventory.filter((item) => item?.nameTag?.match(/^(Ada|Bo) /))).toEqual(
        treasure(player, player.dimensionId),
      );
      if (player.dimensionId !== MAZE) continue;
      for (const [cx, cz] of random.shuffled(this.chunksAround(player, 4)).slice(0, 4)) {
        const stage = finishedStage(sim, cx, cz, generation);
        if (stage !== undefined) expect(firstWrongBlock(sim, spec, cx, cz, stage)).toBeUndefined();
      }
    }
    const dropped = [OVERWORLD, MAZE, ARCADE].flatMap((id) => sim.dimension(id).entities({ type: "minecraft:item" }));
    expect(dropped.filter(({ data }) => data.item.nameTag?.match(/^(Ada|Bo) /))).toEqual([]);
    expectNoErrors(sim);
  }
}

/** Returns how often each activity and each fault came up. */
export function runWithFaults(seed: number, faults: number): Record<string, number> {
  const run = new FaultRun(seed);
  for (let count = 0; count < faults; count++) run.round();
  return run.tally;
}
