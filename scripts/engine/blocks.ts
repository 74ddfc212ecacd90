import {
  BlockPermutation,
  BlockVolume,
  ListBlockVolume,
  world,
  type Container,
  type Dimension,
  type ItemStack,
} from "@minecraft/server";
import { standingIn, type Box, type Position } from "../core/base/coordinates";
import type { BlockSpec } from "../core/voxel/block";
import type { Fixture, Plan } from "../core/voxel/plan";
import { sliceBox, writesOf, type Write } from "../core/voxel/writes";

const permutations = new Map<BlockSpec, BlockPermutation>();

export function permutationOf(block: BlockSpec): BlockPermutation {
  let permutation = permutations.get(block);
  if (!permutation) permutations.set(block, (permutation = BlockPermutation.resolve<string>(block.id, block.states)));
  return permutation;
}

export function setBlock(dimension: Dimension, at: Position, block: BlockSpec): void {
  dimension.setBlockPermutation(at, permutationOf(block));
}

/** Fills at once, whatever the size. Leave large boxes to the scheduler, through {@link planSteps}. */
export function fillBox(dimension: Dimension, box: Box, block: BlockSpec): void {
  for (const piece of sliceBox(box)) applyWrite(dimension, { box: piece, block });
}

function applyWrite(dimension: Dimension, write: Write): void {
  const permutation = permutationOf(write.block);
  if ("box" in write) dimension.fillBlocks(new BlockVolume(write.box.min, write.box.max), permutation);
  else if (write.positions.length === 1) dimension.setBlockPermutation(write.positions[0] as Position, permutation);
  else dimension.fillBlocks(new ListBlockVolume(write.positions), permutation);
}

export function containerAt(dimension: Dimension, at: Position): Container | undefined {
  return dimension.getBlock(at)?.getComponent("minecraft:inventory")?.container;
}

export function rollLoot(lootTable: string): ItemStack[] {
  const manager = world.getLootTableManager();
  const table = manager.getLootTable(lootTable);
  if (!table) throw new Error(`There is no loot table ${lootTable}.`);
  return manager.generateLootFromTable(table) ?? [];
}

/** Rolls a loot table into free slots, scattered as in a vanilla chest. What is already there stays. */
export function addLoot(container: Container, lootTable: string): void {
  for (const stack of rollLoot(lootTable)) {
    const slot = Math.floor(Math.random() * container.size);
    if (container.getItem(slot)) container.addItem(stack);
    else container.setItem(slot, stack);
  }
}

function applyFixture(dimension: Dimension, fixture: Fixture): void {
  const missing = (): Error => new Error(`No block takes the ${fixture.kind} at ${JSON.stringify(fixture.at)}.`);
  if (fixture.kind === "entity") {
    const { typeId, at, spawnEvent } = fixture;
    dimension.spawnEntity(typeId, standingIn(at), { initialPersistence: true, spawnEvent });
  } else if (fixture.kind === "loot") {
    const container = containerAt(dimension, fixture.at);
    if (!container) throw missing();
    addLoot(container, fixture.lootTable);
  } else {
    const sign = dimension.getBlock(fixture.at)?.getComponent("minecraft:sign");
    if (!sign) throw missing();
    sign.setText(fixture.text);
    sign.setWaxed(true);
  }
}

/**
 * Writes a plan, pausing after each engine call; its chunks must stay loaded. There is no pause among or after the
 * fixtures, so a caller can record the plan as done in the same tick, and a repeated job never doubles them.
 * A fixture that fails goes to `onFixtureError`, if given, and the rest are still applied.
 */
export function* planSteps(
  dimension: Dimension,
  plan: Plan,
  onFixtureError?: (error: unknown) => void,
): Generator<void> {
  for (const write of writesOf(plan)) {
    applyWrite(dimension, write);
    yield;
  }
  for (const fixture of plan.fixtures) {
    try {
      applyFixture(dimension, fixture);
    } catch (error) {
      if (!onFixtureError) throw error;
      onFixtureError(error);
    }
  }
}

/** Writes a small plan within this tick. */
export function applyPlan(dimension: Dimension, plan: Plan): void {
  const steps = planSteps(dimension, plan);
  while (!steps.next().done);
}
