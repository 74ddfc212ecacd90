// Imports a maze of the given side, and prints what that adds to a process that has already imported a tiny one.
import { seededRandom } from "../../scripts/core/base/random";
import { makeArtifacts } from "../importers/artifacts";
import { inspect } from "../importers/inspect";
import { processorMs } from "./script-timer";

/** A perfect maze in text: each cell opens to the north or to the west. */
function mazeText(side: number): string {
  const random = seededRandom(side);
  const rows = Array.from({ length: 2 * side + 1 }, () => Array<string>(2 * side + 1).fill("#"));
  const draw = (x: number, z: number, mark: string): string => ((rows[z] as string[])[x] = mark);
  for (let z = 1; z < 2 * side; z += 2) {
    for (let x = 1; x < 2 * side; x += 2) {
      draw(x, z, " ");
      if (z > 1 && (x === 1 || random.chance(0.5))) draw(x, z - 1, " ");
      else if (x > 1) draw(x - 1, z, " ");
    }
  }
  draw(1, 1, "S");
  draw(2 * side - 1, 2 * side - 1, "E");
  return rows.map((row) => row.join("")).join("\n");
}

function importMaze(bytes: Uint8Array): void {
  const { importable, messages, findings } = inspect("maze.txt", {}, bytes);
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
