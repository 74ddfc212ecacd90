import { chunkOf } from "../../scripts/core/base/coordinates";
import { seededRandom, type Random } from "../../scripts/core/base/random";
import { DEFAULT_SETTINGS } from "../../scripts/core/rules/settings";
import { createWorldSpec } from "../../scripts/core/worldgen/world-spec";
import { ARCADE, press } from "../../tools/bot/arcade/controls";
import { hostDuel, joinDuel, useCabinet } from "../arcade/arcade-steps";
import { boot, expectNoErrors, type SavedWorld, type SimPlayer, type Simulator, type Switches } from "../support";
import { atConsole, MAZE, OVERWORLD, pullLever, sendTo, standingElevator } from "../support/journey";
import { finishedStage, firstWrongBlock } from "./chunk-audit";

const PARTS = ["players", "chunks", "properties", "structures", "state"] as const;
const KEPT_SAVES = 4;
const SETTLING_TICKS = 900;
const HOME_SPAWN = { x: -30, y: 64, z: 8, dimension: OVERWORLD };

/** Named stacks, which nothing in the game gives or uses up. */
const treasure = (player: SimPlayer, side: string) => [
  {
    typeId: "minecraft:diamond_pickaxe",
    amount: 1,
    nameTag: `${player.name} ${side}`,
    enchantments: { efficiency: 3 },
  },
  { typeId: "minecraft:emerald", amount: 41, nameTag: `${player.name} ${side}` },
  { typeId: "minecraft:red_shulker_box", amount: 1, nameTag: `${player.name} ${side}`, opaque: { contents: side } },
];

/** A world of two players in which things go wrong in the middle of everything that takes more than a tick. */
class FaultRun {
  readonly tally: Record<string, number> = {};
  private readonly sim: Simulator;
  private readonly players: SimPlayer[];
  private readonly random: Random;
  private readonly elevator: ReturnType<typeof standingElevator>;
  private saves: SavedWorld[];
  private deck: [string, (player: SimPlayer) => number][] = [];

  constructor(
    private readonly seed: number,
    private readonly switches: Partial<Switches>,
  ) {
    this.random = seededRandom(seed);
    // Peaceful, so that only the add-on can lose an item.
    const sim = (this.sim = boot({ seed, switches, difficulty: "Peaceful" }));
    this.players = ["Ada", "Bo"].map((name) => sim.join(name));
    this.elevator = standingElevator(sim);
    atConsole(sim, "mazeescape config separateInventories true");
    atConsole(sim, "mazeescape config heatLethal false");
    atConsole(sim, "gamerule keepInventory true");
    for (const player of this.players) {
      player.body.data.spawnPoint = HOME_SPAWN;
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
      death: (player) => {
        command(`${random.pick(["enter", "leave", "tp exit"])} ${player.name}`, 0);
        sim.run(random.int(1, 50));
        sim.kill(player);
        sim.run(random.int(1, 10));
        if (random.int(0, 1) === 1) player.respawn();
        return 50;
      },
      shift: (player) => {
        command(`tp rune "${random.int(1, 8)}" ${player.name}`, 0);
        sim.runUntil(() => player.dimensionId === MAZE, this.patience);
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
    // Dealt like cards, so that a short run meets them all.
    if (this.deck.length === 0) this.deck = random.shuffled(Object.entries(this.activities()));
    const [activity, start] = this.deck.pop();
    const ticks = random.int(1, start(player));
    const savedAt = random.int(0, ticks);
    sim.run(savedAt);
    this.saves = [...this.saves, sim.save()].slice(-KEPT_SAVES);
    sim.run(ticks - savedAt);

    const fault = random.pick(["disconnect", "restart", "reload", "crash", "rollback", "rollback", "rollback"]);
    const moments = [...this.saves, sim.save()];
    const now = moments.at(-1);
    const parts = PARTS.map((part) => [part, random.pick(moments)[part]]);
    if (fault === "disconnect") player.logOut();
    else if (fault === "restart") sim.restart();
    else if (fault === "reload") sim.reload();
    else sim.restart({ saved: fault === "crash" ? now : { ...now, ...Object.fromEntries(parts) } });
    sim.run(random.int(1, 30));
    for (const each of this.players) if (!each.isOnline) sim.join(each.name);
    for (const each of this.players) if (each.isDead) each.respawn();

    for (const name of [activity, fault]) this.tally[name] = (this.tally[name] ?? 0) + 1;
    try {
      this.check(fault === "disconnect");
      if (random.int(1, 4) === 1) this.checkOtherSide(player);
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
    if (player.body.data.spawnPoint?.dimension !== player.dimensionId) return "has the other side's spawn point";
    if (player.dimensionId !== MAZE) return player.fog.length > 0 ? "has the maze's fog" : undefined;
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
      sim.runUntil(() => !/jobs waiting: [1-9]/.test(atConsole(sim, "mazeescape status", 80)), this.patience / 25);
      for (const player of this.players) {
        if (player.form) player.closeForm();
        if (player.dimensionId === ARCADE) sendTo(sim, player, "leave");
      }
    }
    const { generation, spec } = this.maze();
    const troubles = () =>
      this.players.flatMap((player) => this.trouble(player, generation)?.replace(/^/, `${player.name} `) ?? []);
    for (let waited = 0; waited < this.patience && troubles().length > 0; waited += 20) sim.run(20);
    expect(troubles()).toEqual([]);

    for (const player of this.players) {
      this.checkBelongings(player);
      if (player.dimensionId !== MAZE) continue;
      for (const [cx, cz] of random.shuffled(this.chunksAround(player, 4)).slice(0, 4)) {
        const stage = finishedStage(sim, cx, cz, generation);
        if (stage !== undefined) expect(firstWrongBlock(sim, spec, cx, cz, stage)).toBeUndefined();
      }
    }
    const dropped = [OVERWORLD, MAZE, ARCADE].flatMap((id) => sim.dimension(id).entities({ type: "minecraft:item" }));
    expect(dropped.filter(({ data }) => data.item.nameTag?.match(/^(Ada|Bo) /))).toEqual([]);
    this.checkLeftovers();
    expectNoErrors(sim);
  }

  /** Takes a player across, which is the only way to see what the add-on has stored for them. */
  private checkOtherSide(player: SimPlayer): void {
    const from = player.dimensionId;
    this.sim.console(`mazeescape ${from === OVERWORLD ? "enter" : "leave"} ${player.name}`);
    this.sim.runUntil(() => player.dimensionId !== from, this.patience);
    this.sim.run(45);
    this.checkBelongings(player);
  }

  /** A shulker box may be empty only once the log has said that a crash took the player's stored copy. */
  private checkBelongings(player: SimPlayer): void {
    const wasRebuilt = this.sim.log.some(({ text }) => text.includes(`inventory of ${player.name} was not saved`));
    const comparable = (items) => items.map((item) => (wasRebuilt ? { ...item, opaque: undefined } : item));
    expect(comparable(player.inventory.filter((item) => item?.nameTag?.match(/^(Ada|Bo) /)))).toEqual(
      comparable(treasure(player, player.dimensionId)),
    );
    if (player.dimensionId === OVERWORLD) expect(player.body.data.spawnPoint).toEqual(HOME_SPAWN);
  }

  private checkLeftovers(): void {
    const { sim, elevator } = this;
    sim.runUntil(() => sim.engine.state.tickingAreas.length === 0, this.patience, "the last lease to end");
    expect(
      sim
        .dimension(ARCADE)
        .entities()
        .map(({ typeId }) => typeId),
    ).toEqual([]);
    if (!this.players.some(({ dimensionId }) => dimensionId === OVERWORLD)) return;
    const bars = () => sim.overworld.findBlocks(elevator.doorway.min, elevator.doorway.max, "minecraft:iron_bars");
    sim.runUntil(() => bars().length === 0, 100, "the elevator's doors to open");
  }

  private get patience(): number {
    return SETTLING_TICKS * (this.switches.hostSlowness ?? 1);
  }
}

/** Returns how often each activity and each fault came up. */
export function runWithFaults(seed: number, faults: number, switches: Partial<Switches> = {}): Record<string, number> {
  const run = new FaultRun(seed, switches);
  for (let count = 0; count < faults; count++) run.round();
  return run.tally;
}
