import { seededRandom } from "../../scripts/core/base/random";
import { ARCADE } from "../../tools/bot/arcade/controls";
import { boot, expectNoErrors, type SimPlayer, type Switches } from "../support";
import { atConsole, MAZE, OVERWORLD, standingElevator } from "../support/journey";

const HOME_SPAWN = { x: -30, y: 64, z: 8, dimension: OVERWORLD };
const MOVES = ["enter", "enter", "leave", "tp exit", "tp glade", "tp scorch", "bunker tp", "unstuck"];
const ORDERS = [
  ["regenerate", "regenerate confirm"],
  ["uninstall", "uninstall confirm"],
  ["elevator move"],
  ["elevator move"],
  ["config separateInventories true"],
  ["config separateInventories false"],
  ["time night"],
  ["time day"],
  ["shift"],
  ["pregen"],
  ["pregen stop"],
];

/**
 * Piles journeys, deaths, logouts, forms and operators' orders on one another, without waiting for any to finish, and
 * then uninstalls. Everyone must end up at home, as they began.
 */
export function scramble(seed: number, steps: number, switches: Partial<Switches> = {}): void {
  const random = seededRandom(seed);
  const sim = boot({ seed, switches, difficulty: "Peaceful" });
  const players = ["Ada", "Bo", "Cy"].map((name) => sim.join(name));
  standingElevator(sim);
  sim.console("gamerule keepInventory true");
  for (const player of players) {
    player.body.data.spawnPoint = HOME_SPAWN;
    player.give("minecraft:emerald", 41);
  }
  const command = (line: string) => sim.console(`mazeescape ${line}`);
  const useBeside = (player: SimPlayer, id: string) => {
    const { x, y, z } = player.location;
    const [at, dimension] = [
      { x: Math.floor(x) + 1, y: Math.floor(y) + 2, z: Math.floor(z) },
      sim.dimension(player.dimensionId),
    ];
    if (player.dimensionId === ARCADE || player.blockAt(at.x, at.y, at.z)?.id !== "minecraft:air") return;
    dimension.setBlock(at, id);
    player.useBlock(at);
    dimension.setBlock(at, "minecraft:air");
  };
  const move = (player: SimPlayer) => command(`${random.pick(MOVES)} ${player.name}`);
  const actions: Record<string, (player: SimPlayer) => unknown> = {
    move,
    moveAgain: move,
    order: () => random.pick(ORDERS).forEach(command),
    die: (player) => sim.kill(player),
    logOut: (player) => player.logOut(),
    cabinet: (player) => useBeside(player, "maze_escape:arcade_cabinet"),
    journal: (player) => player.command("/maze"),
    bed: (player) => player.dimensionId === MAZE && useBeside(player, "minecraft:bed"),
    reload: () => random.int(0, 3) === 0 && sim.reload(),
  };
  const history: string[] = [];

  try {
    for (let step = 0; step < steps; step++) {
      const player = random.pick(players);
      const [name, action] = random.pick(Object.entries(actions));
      history.push(`${sim.tick} ${player.name} ${name}`);
      if (!player.isOnline) player.logIn();
      else if (player.isDead && name !== "logOut") player.respawn();
      else action(player);
      for (let pause = random.pick([0, 1, 2, 10, 30, 80]); pause > 0; pause--) {
        sim.run();
        const asked = players.find((each) => each.isOnline && !each.isDead && each.form);
        if (!asked || random.int(0, 3) > 0) continue;
        if (asked.form.kind === "modal") asked.submit();
        else asked.choose(random.int(0, asked.form.buttons.length - 1));
      }
    }
    command("uninstall");
    atConsole(sim, "mazeescape uninstall confirm", 20);
    for (const player of players) {
      if (!player.isOnline) sim.join(player.name);
      if (player.isDead) player.respawn();
      if (player.form) player.closeForm();
    }
    sim.run(700);
    for (const { name, dimensionId, isOnGround, fog, camera, lockedInputs, body } of players) {
      const state = [name, dimensionId, isOnGround, fog, camera, lockedInputs, body.data.spawnPoint];
      expect(state).toEqual([name, OVERWORLD, true, [], undefined, [], HOME_SPAWN]);
    }
    expect(players.map((player) => player.count("minecraft:emerald"))).toEqual([41, 41, 41]);
    expect(sim.overworld.findBlocks({ x: -10, y: 64, z: -40 }, { x: 64, y: 76, z: 40 }, /^(?!minecraft:air)/)).toEqual(
      [],
    );
    sim.runUntil(() => sim.engine.state.tickingAreas.length === 0, 3000, "the last lease to end");
    expectNoErrors(sim);
  } catch (error) {
    throw new Error(`Seed ${seed}: ${error.message}\nLast steps: ${history.slice(-8).join("; ")}`, { cause: error });
  }
}
