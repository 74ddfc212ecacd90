import { bootWithPlayer, createQuickJsRuntime, expectNoErrors, type QuickJsRuntime } from "../support";
import { MAZE } from "../support/journey";

function rideElevator(runtime?: QuickJsRuntime) {
  const { sim, player } = bootWithPlayer({ runtime }, { operator: false });
  const findLever = () =>
    sim.tick % 20 === 0 && sim.overworld.findBlocks({ x: 12, y: 63, z: -8 }, { x: 36, y: 70, z: 8 }, "lever")[0];
  const lever = sim.runUntil(findLever);
  sim.run(40);
  player.teleport({
    x: 24.5,
    y: sim.overworld.findBlocks({ x: 24, y: 64, z: 0 }, { x: 24, y: 70, z: 0 }, "air")[0]!.y,
    z: 0.5,
  });
  sim.run(10);
  player.useBlock(lever);
  sim.runUntil(() => player.dimensionId === MAZE);
  sim.run(100);
  expect(player.isOnGround).toBe(true);
  expectNoErrors(sim);
  const outcome = {
    tick: sim.tick,
    location: player.location,
    chat: player.chatText,
    blocks: sim.save().chunks[MAZE]!.blocks,
  };
  sim.dispose();
  return outcome;
}

test("the shipped bundle plays the elevator ride in QuickJS exactly as in V8", async () => {
  const runtime = await createQuickJsRuntime();
  expect(rideElevator(runtime)).toEqual(rideElevator());
  expect(runtime.work).toBeGreaterThan(0);
});
