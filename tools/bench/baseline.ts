import type { Chunk } from "../../scripts/core/base/coordinates";
import { BEDROCK_Y, TOP_Y } from "../../scripts/core/worldgen/geography";
import type { WorldSpec } from "../../scripts/core/worldgen/world-spec";
import { bundleScript } from "../build/bundle";
import { COSTS } from "../sim";
import { SPEC, type Rig } from "./rig";
import { timeBetweenLogs, timedRuntime } from "./script-timer";

/** Blocks that are not air, one above the other. */
type Run = readonly [x: number, z: number, bottom: number, top: number];

export interface BaselineJob {
  readonly spec: WorldSpec;
  readonly zone: "maze" | "scorch";
  readonly chunks: readonly (Chunk & { readonly stage: number; readonly runs: readonly Run[] })[];
}

function runsIn({ maze }: Rig, { cx, cz }: Chunk): Run[] {
  const runs: Run[] = [];
  for (let column = 0; column < 256; column++) {
    const [x, z] = [cx * 16 + (column >> 4), cz * 16 + (column & 15)];
    let bottom = BEDROCK_Y;
    for (let y = BEDROCK_Y; y <= TOP_Y + 1; y++) {
      if (maze.blockAt(x, y, z).id !== "minecraft:air") continue;
      if (y > bottom) runs.push([x, z, bottom, y - 1]);
      bottom = y + 1;
    }
  }
  return runs;
}

/** What it takes to write, one by one, the blocks that the add-on has put in these chunks. */
export async function runBaseline(
  rig: Rig,
  zone: BaselineJob["zone"],
  built: readonly Chunk[],
): Promise<{ blocks: number; ms: number }> {
  const chunks = built.map((chunk) => ({ ...chunk, stage: rig.stageOf(chunk) ?? 0, runs: runsIn(rig, chunk) }));
  const job: BaselineJob = { spec: SPEC, zone, chunks };
  const source = await bundleScript("tools/bench/baseline-script.ts", { BASELINE_JOB: JSON.stringify(job) });
  const [lap] = timeBetweenLogs(await timedRuntime(), Buffer.from(source).toString());
  if (!lap) throw new Error("The baseline did not finish.");
  const blocks = Number(lap.text);
  return { blocks, ms: lap.ms + (blocks * COSTS.oneWrite) / 1000 };
}
