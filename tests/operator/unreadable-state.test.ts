import { bootWithPlayer } from "../support";
import { atConsole, OVERWORLD, standInGlade } from "../support/journey";

const DAMAGE = {
  truncated: (json) => json.slice(0, -3),
  newer: (json) => json.replace(/"v":\d+/, '"v":99'),
  "not text": () => 7,
};

function playedWorld() {
  const { sim, player } = bootWithPlayer();
  sim.console("mazeescape config separateInventories true");
  standInGlade(sim, player);
  for (const action of ["time night", "storm start", "exit open", "bunker open", "heat 200 Steve", "infection 1 Steve"])
    sim.console(`mazeescape ${action}`);
  sim.run(250);
  return { sim, player, saved: sim.save() };
}

const { sim, player, saved } = playedWorld();
const [packId] = Object.keys(saved.properties);
const kinds = Object.keys(DAMAGE);

function restartWith(holderOf, key, kind) {
  const damaged = { ...saved, properties: structuredClone(saved.properties), players: structuredClone(saved.players) };
  const value = (holderOf(damaged)[key] = DAMAGE[kind](holderOf(damaged)[key]));
  sim.errors.length = 0;
  sim.restart({ saved: damaged });
  sim.join("Steve", { operator: true });
  // Some records are first read on an arrival.
  sim.console("mazeescape enter Steve");
  sim.run(300);
  return value;
}

const cases = (holderOf) =>
  Object.keys(holderOf(saved)).map((key, index) => [key, kinds[index % kinds.length], holderOf]);

test.each([...cases((world) => world.properties[packId]), ...cases((world) => world.players.Steve.dynamic[packId])])(
  "%s, %s, is reported and left as it is",
  (key, kind, holderOf) => {
    const value = restartWith(holderOf, key, kind);
    expect(player.chatText).toMatch(/cannot be read/);
    expect(atConsole(sim, "mazeescape status")).toContain(key.replace("maze_escape:", ""));
    expect(holderOf(sim.save())[key]).toBe(value);
    expect(sim.errors.filter(({ message }) => !/cannot be read/.test(message))).toEqual([]);
    expect(player.isDead).toBe(false);
  },
);

test("with the maze's own record unreadable, players come home and no block changes", () => {
  restartWith((world) => world.properties[packId], "maze_escape:maze", "newer");
  expect([player.dimensionId, player.health]).toEqual([OVERWORLD, 20]);
  expect(atConsole(sim, "mazeescape enter Steve")).toMatch(/closed/);
  expect(sim.save().chunks["maze_escape:maze"].blocks).toEqual(saved.chunks["maze_escape:maze"].blocks);
});
