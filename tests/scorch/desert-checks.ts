import { boxContains, SIDE_STEP, type Box, type Position } from "../../scripts/core/base/coordinates";
import { AIR } from "../../scripts/core/voxel/block";
import { BlockGrid } from "../../scripts/core/voxel/grid";
import { Plan } from "../../scripts/core/voxel/plan";
import { writesOf } from "../../scripts/core/voxel/writes";

const FALLS = /:(red_)?sand$|gravel|concrete_powder/;
const PASSABLE = /:(air|ladder|deadbush|tall_dry_grass)$/;
/** Neither a floor nor a way through. */
const AWKWARD = /_wall$|:(web|cactus|iron_chain|iron_bars|magma|cauldron)$/;
const STEPS = Object.values(SIDE_STEP);
const BEHIND_LADDER: Record<number, [number, number]> = { 2: [0, 1], 3: [0, -1], 4: [1, 0], 5: [-1, 0] };

function* cellsOf({ min, max }: Box): Generator<Position> {
  for (let x = min.x; x <= max.x; x++) {
    for (let y = min.y; y <= max.y; y++) for (let z = min.z; z <= max.z; z++) yield { x, y, z };
  }
}

/** Makes a plan's engine calls one by one, and lists the sand that any of them leaves without a firm block under it. */
export function looseSand(plan: Plan): Position[] {
  const grid = new BlockGrid(plan.bounds);
  const loose: Position[] = [];
  const check = ({ x, y, z }: Position): void => {
    const below = grid.blockAt(x, y - 1, z).id;
    if (FALLS.test(grid.blockAt(x, y, z).id) && (PASSABLE.test(below) || below.endsWith(":web")))
      loose.push({ x, y, z });
  };
  for (const write of writesOf(plan)) {
    const boxes = "box" in write ? [write.box] : write.positions.map((at) => ({ min: at, max: at }));
    const single = new Plan(plan.bounds);
    for (const part of boxes) single.fillBox(part, write.block);
    grid.apply(single);
    const { id } = write.block;
    for (const { min, max } of boxes) {
      const y = FALLS.test(id) ? min.y : PASSABLE.test(id) || AWKWARD.test(id) ? max.y + 1 : undefined;
      if (y !== undefined) for (const cell of cellsOf({ min: { ...min, y }, max: { ...max, y } })) check(cell);
    }
  }
  return loose;
}

/** The ladders and plants of a plan that the game would break off. `grid` holds the finished blocks. */
export function unattached(plan: Plan, grid: BlockGrid): Position[] {
  const holds = ({ x, y, z }: Position): boolean => {
    const { id, states } = grid.blockAt(x, y, z);
    const below = grid.blockAt(x, y - 1, z).id;
    if (id.endsWith(":ladder")) {
      const [dx, dz] = BEHIND_LADDER[states.facing_direction as number]!;
      const wall = grid.blockAt(x + dx, y, z + dz).id;
      return !PASSABLE.test(wall) && !AWKWARD.test(wall);
    }
    if (id.endsWith(":cactus")) {
      return /sand$|cactus/.test(below) && STEPS.every(({ x: dx, z: dz }) => grid.blockAt(x + dx, y, z + dz) === AIR);
    }
    return !/deadbush|dry_grass/.test(id) || /sand$|dirt|hardened_clay|terracotta/.test(below);
  };
  return writesOf(plan)
    .filter(({ block }) => /ladder|cactus|deadbush|dry_grass/.test(block.id))
    .flatMap((write) => ("box" in write ? [...cellsOf(write.box)] : write.positions))
    .filter((cell) => !holds(cell));
}

/** Where a player can get to who walks, climbs ladders, jumps up one block and drops at most three. */
function walkFrom(grid: BlockGrid, start: Position): (feet: Position) => boolean {
  const { min, max } = grid.bounds;
  const kinds = new Map(
    grid.palette.map((spec) => [spec, PASSABLE.test(spec.id) ? "open" : AWKWARD.test(spec.id) ? "awkward" : "firm"]),
  );
  const open = (x: number, y: number, z: number): boolean => kinds.get(grid.blockAt(x, y, z)) === "open";
  const ladder = (x: number, y: number, z: number): boolean => grid.blockAt(x, y, z).id === "minecraft:ladder";
  const held = (x: number, y: number, z: number): boolean =>
    kinds.get(grid.blockAt(x, y - 1, z)) === "firm" || ladder(x, y, z) || ladder(x, y - 1, z);
  const index = ({ x, y, z }: Position): number => ((x - min.x) * (max.z - min.z + 1) + z - min.z) * 256 + y;
  const seen = new Set<number>();
  const queue: Position[] = [];
  const enter = (x: number, y: number, z: number): void => {
    const feet = { x, y, z };
    if (seen.has(index(feet)) || !boxContains(grid.bounds, feet)) return;
    if (!open(x, y, z) || !open(x, y + 1, z) || !held(x, y, z)) return;
    seen.add(index(feet));
    queue.push(feet);
  };
  enter(start.x, start.y, start.z);
  for (const { x, y, z } of queue) {
    if (ladder(x, y, z)) enter(x, y + 1, z);
    for (const { x: dx, z: dz } of STEPS) {
      if (open(x, y + 2, z) && !ladder(x, y - 1, z)) enter(x + dx, y + 1, z + dz);
      if (!open(x + dx, y + 1, z + dz)) continue;
      for (let drop = 0; drop <= 3 && open(x + dx, y - drop, z + dz); drop++) enter(x + dx, y - drop, z + dz);
    }
  }
  return (feet) => seen.has(index(feet));
}

/** The chests that such a player cannot stand beside, or whose lid is blocked. */
export function unreachableChests(grid: BlockGrid, chests: Position[], start: Position): Position[] {
  const reached = walkFrom(grid, start);
  return chests.filter(
    ({ x, y, z }) =>
      grid.blockAt(x, y, z).id !== "minecraft:chest" ||
      grid.blockAt(x, y + 1, z) !== AIR ||
      !STEPS.some(({ x: dx, z: dz }) => reached({ x: x + dx, y, z: z + dz })),
  );
}

/** The least height at which a player stands under the open sky in a column. */
export function standingOnTop(grid: BlockGrid, x: number, z: number): Position {
  let y = grid.bounds.max.y;
  while (y > 0 && PASSABLE.test(grid.blockAt(x, y - 1, z).id)) y--;
  return { x, y, z };
}
