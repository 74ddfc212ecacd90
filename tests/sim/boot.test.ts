import { bootWithPlayer, expectNoErrors, GROUND_Y } from "../support";

test("the add-on boots, and a player stands on the ground through a reload and a restart", () => {
  const { sim, player } = bootWithPlayer();
  sim.run(200);
  sim.reload();
  sim.run(40);
  sim.restart();
  expect(player.isOnline).toBe(false);
  sim.join("Steve");
  sim.run(40);
  expect(player.location).toEqual({ x: 0.5, y: GROUND_Y + 1, z: 0.5 });
  expectNoErrors(sim);
});
