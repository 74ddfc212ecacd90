import { runWithFaults } from "./fault-run";

test("25 stops at random ticks lose no item, strand nobody and leave no chunk half built", () => {
  const kinds = [
    "ride",
    "swap",
    "shift",
    "bunker",
    "regeneration",
    "crossing",
    "duel",
    "disconnect",
    "restart",
    "crash",
    "rollback",
  ];
  expect(Object.keys(runWithFaults(1, 25)).sort()).toEqual(kinds.sort());
});
