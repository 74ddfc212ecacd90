import { OPPOSITE_SWITCHES } from "../support";
import { runWithFaults } from "./fault-run";

const WORLDS = 25;
const FAULTS_PER_WORLD = 40;

test.each(Array.from({ length: WORLDS }, (_, index) => 101 + index))(
  "world %i comes through 40 stops at random ticks",
  (seed) => {
    // Every third one is a slow host, with each open question answered the other way.
    const switches = seed % 3 === 0 ? OPPOSITE_SWITCHES : {};
    expect(runWithFaults(seed, FAULTS_PER_WORLD, switches).rollback).toBeGreaterThan(0);
  },
);
