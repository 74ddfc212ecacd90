import { seededRandom } from "../../scripts/core/base/random";
import { layoutAt } from "../../scripts/core/worldgen/maze/layout/sector-layout";
import type { WorldSpec } from "../../scripts/core/worldgen/world-spec";
import { specOf } from "../support/world-spec";

/** Any of the allowed settings. */
export function variedSpec(seed: number): WorldSpec {
  const random = seededRandom(seed);
  return specOf(seed, {
    rings: random.int(3, 8),
    patternCycle: 2 * random.int(1, 8),
    wallMovesPerNight: random.int(0, 12),
  });
}

/** For each phase, how many cells of the rings cannot be reached from the north gate without crossing the Glade. */
export function cellsCutOff(spec: WorldSpec): number[] {
  const width = 8 + spec.rings * 16;
  const north = new Uint16Array(width * (width + 1)).fill(0xffff);
  const west = north.slice();
  const glade = new Uint8Array(width * width);
  for (let sx = -spec.rings; sx <= spec.rings; sx++) {
    for (let sz = -spec.rings; sz <= spec.rings; sz++) {
      const closed = sx === 0 && sz === 0 ? undefined : layoutAt(spec, sx * 8, sz * 8).closedPhases;
      for (let cell = 0; cell < 64; cell++) {
        const [column, row] = [(sx + spec.rings) * 8 + (cell & 7), (sz + spec.rings) * 8 + (cell >> 3)];
        if (!closed) glade[row * width + column] = 1;
        if (closed && row > 0) north[row * width + column] = closed[cell * 2]!;
        if (closed && column > 0) west[row * width + column] = closed[cell * 2 + 1]!;
      }
    }
  }
  return Array.from({ length: spec.patternCycle }, (_, phase) => {
    const seen = glade.slice();
    const queue: number[] = [];
    const visit = (cell: number, closedPhases: number) => {
      if ((closedPhases >> phase) & 1 || seen[cell]) return;
      seen[cell] = 1;
      queue.push(cell);
    };
    visit((width / 2 - 5) * width + width / 2, 0);
    for (const cell of queue) {
      visit(cell - width, north[cell]!);
      visit(cell + width, north[cell + width]!);
      visit(cell - 1, west[cell]!);
      visit(cell + 1, west[cell + 1]!);
    }
    return width * width - 64 - queue.length;
  });
}
