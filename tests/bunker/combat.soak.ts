import { flatDistance } from "../../scripts/core/base/coordinates";
import { expectNoErrors } from "../support";
import { layout, visitBunker } from "./visit";

test("one player in iron armour clears every chamber with a sword, and rests between them", () => {
  const { sim, player, mobs, goTo, lookOf } = visitBunker();
  for (const piece of ["helmet", "chestplate", "leggings", "boots"]) {
    player.give(`iron_${piece}`);
    player.equip(`iron_${piece}`);
  }
  player.give("iron_sword");
  player.give("cooked_beef", 24);
  const lowest = layout.chambers.map(({ mobSpawns }, index) => {
    goTo(mobSpawns[3]!, player, true);
    player.hold("iron_sword");
    let health = player.health;
    sim.runUntil(() => {
      health = Math.min(health, player.health);
      const away = (mob: { location: { x: number; z: number } }) => flatDistance(mob.location, player.location);
      const [nearest] = mobs().sort((a, b) => away(a) - away(b));
      if (!nearest || player.isDead) player.stop();
      else {
        player.moveToward(nearest.location, away(nearest) > 2.8 ? 1 : -1);
        player.jump(player.body.isAgainstWall);
        if (sim.tick % 6 === 0) player.attack(nearest);
      }
      return player.isDead || lookOf(index) === "cleared";
    }, 4000);
    expect(player.isDead).toBe(false);
    sim.runUntil(() => {
      if (player.hunger < 18 && !player.isEating) player.useItem("cooked_beef");
      return player.health >= 20;
    }, 4000);
    return health;
  });
  expect(Math.min(...lowest)).toBeGreaterThan(0);
  expectNoErrors(sim);
});
