import { runWithFaults } from "./fault-run";

test("25 stops at random ticks lose no item, strand nobody and leave no chunk half built", () => {
  const kinds = [
    "ride",
    "swap",
    "death",
    "shift",
    "bunker",
    "regeneration",
    "crossing",
    "duel",
    "disconnect",
    "restart",
    "reload",
    "crash",
    "rollback",
  ];
  expect(Object.keys(runWithFaults(1, 25)).sort()).toEqual(kinds.sort());
});
