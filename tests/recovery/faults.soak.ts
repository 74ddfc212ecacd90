import { runWithFaults } from "./fault-run";

const WORLDS = 25;
const FAULTS_PER_WORLD = 40;

test.each(Array.from({ length: WORLDS }, (_, index) => 101 + index))(
  "world %i comes through 40 stops at random ticks",
  (seed) => {
    expect(runWithFaults(seed, FAULTS_PER_WORLD).rollback).toBeGreaterThan(0);
  },
);
