import fc from "fast-check";
import { countKill, quotaFor, startWave, stepWave } from "./waves";

test("a spawner sends 6 mobs, and 2 more for each extra player", () => {
  expect([1, 2, 4].map(quotaFor)).toEqual([6, 8, 12]);
});

test("whatever goes missing, a wave keeps to 4 at a time and ends with exactly its quota killed", () => {
  const happenings = fc.array(fc.tuple(fc.constantFrom("kill", "lose", "idle"), fc.integer({ min: 1, max: 4 })));
  fc.assert(
    fc.property(happenings, (script) => {
      let wave = startWave(0);
      let [alive, largest] = [0, 1];
      for (let step = 0; step < script.length + 60; step++) {
        const [what, fighters] = script[step] ?? ["kill", 1];
        const [next, order] = stepWave(wave, step * 10, fighters, alive);
        wave = next;
        if (order === "clear") return wave.killed === quotaFor(largest) && alive === 0;
        largest = Math.max(largest, fighters);
        if (order === "spawn" && ++alive > 4) return false;
        if (alive === 0 || what === "idle") continue;
        alive--;
        if (what === "kill") wave = countKill(wave, step * 10);
      }
      return false;
    }),
    { seed: 1 },
  );
});

test("a wave is called off after 10 seconds alone, and recalls its mobs after 30 without a kill", () => {
  const wave = startWave(0);
  expect([199, 200].map((now) => stepWave(wave, now, 0, 4)[1])).toEqual(["wait", "abandon"]);
  expect([599, 600].map((now) => stepWave(wave, now, 1, 4)[1])).toEqual(["wait", "recall"]);
});
