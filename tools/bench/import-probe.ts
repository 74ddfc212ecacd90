// Imports a maze of the given side, and prints what that adds to a process that has already imported a tiny one.
import { seededRandom } from "../../scripts/core/base/random";
import { makeArtifacts } from "../importers/artifacts";
import { inspect } from "../importers/inspect";
import { processorMs } from "./script-timer";

/** A perfect maze as JSON, with the walls of each cell. Every cell opens to the north or to the west. */
function mazeText(side: number): string {
  const random = seededRandom(side);
  const opensNorth = Array.from({ length: side }, (_, z) =>
    Array.from({ length: side }, (_, x) => z > 0 && (x === 0 || random.chance(0.5))),
  );
  const cells = opensNorth.map((row, z) =>
    row.map((north, x) => ({
      top: !north,
      left: north || x === 0,
      bottom: opensNorth[z + 1]?.[x] !== true,
      right: row[x + 1] !== false,
      start: x + z === 0,
      goal: x + z === 2 * side - 2,
    })),
  );
  return JSON.stringify(cells);
}

function importMaze(bytes: Uint8Array): void {
  const { importable, messages, findings } = inspect("maze.json", {}, bytes);
  if (!importable || !messages) throw new Error(`The maze was refused: ${JSON.stringify(findings.errors)}`);
  makeArtifacts(importable, messages);
}

importMaze(Buffer.from(mazeText(8)));
const bytes = Buffer.from(mazeText(Number(process.argv[2])));
globalThis.gc?.();
const [startMs, startBytes] = [processorMs(), process.memoryUsage.rss()];
importMaze(bytes);
const mb = (process.resourceUsage().maxRSS * 1024 - startBytes) / 1e6;
console.log(JSON.stringify({ ms: processorMs() - startMs, mb }));
