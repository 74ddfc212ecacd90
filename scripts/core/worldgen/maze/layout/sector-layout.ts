import { chunkKey } from "../../../base/coordinates";
import { hash, seededRandom } from "../../../base/random";
import { oncePerSpec, type WorldSpec } from "../../world-spec";
import { borderOpenings } from "./borders";
import { carve } from "./carve";
import { cellBehind, EDGE_COUNT, edgeOf, INNER_EDGES } from "./edges";
import { placeRooms, type SectorRooms } from "./sector-rooms";
import { chunkOfCell, ringOf, sectorOf, touchesGlade, type Sector } from "./sectors";
import { possibleSlides, slideWalls, type Slide } from "./slides";

export interface SectorLayout extends SectorRooms {
  /** For each edge, a bit for each phase at which a wall stands there. */
  readonly closedPhases: Uint16Array;
  /** The slides of each night in the first half of the cycle. The second half undoes them, last first. */
  readonly nights: readonly (readonly Slide[])[];
}

/** Bounded by the maze itself, which has 288 sectors at most. */
const cacheOf = oncePerSpec(() => new Map<number, SectorLayout>());

/** The `closedPhases` of a wall that never moves. */
export function everyPhase(spec: WorldSpec): number {
  return (1 << spec.patternCycle) - 1;
}

/** The edge between the two cells that a Glade gate opens onto. */
function forecourtEdges({ sx, sz }: Sector): number[] {
  if (Math.abs(sx) + Math.abs(sz) !== 1) return [];
  const line = sx + sz > 0 ? 0 : 7;
  return [sx === 0 ? edgeOf(line * 8 + 4, "west") : edgeOf(4 * 8 + line, "north")];
}

function movableEdges(sector: Sector, { kinds }: SectorRooms): number[] {
  const isQuiet = kinds.map((kind) => kind === "corridor");
  if (ringOf(sector.sx, sector.sz) === 1) {
    for (let cell = 0; cell < 64; cell++) {
      const { cx, cz } = chunkOfCell(sector, cell);
      if (touchesGlade(cx, cz)) isQuiet[cell] = false;
    }
  }
  return INNER_EDGES.filter((edge) => isQuiet[edge >> 1] && isQuiet[cellBehind(edge)]);
}

function layOut(spec: WorldSpec, sector: Sector): SectorLayout {
  const { sx, sz } = sector;
  const random = seededRandom(hash(spec.seed, sx, sz, 100));
  const rooms = placeRooms(spec, sector, random);
  const passages = carve(rooms, forecourtEdges(sector), random);

  const always = everyPhase(spec);
  const closedPhases = new Uint16Array(EDGE_COUNT);
  for (const edge of INNER_EDGES) if (!passages.isOpen(edge)) closedPhases[edge] = always;
  const north = borderOpenings(spec, sx, sz, "north");
  const west = borderOpenings(spec, sx, sz, "west");
  for (let along = 0; along < 8; along++) {
    const opensNorth = (north >> along) & 1 || (rooms.kinds[along] === "exit" && rooms.fronts.get(along) === "south");
    const opensWest =
      (west >> along) & 1 || (rooms.kinds[along * 8] === "exit" && rooms.fronts.get(along * 8) === "east");
    if (!opensNorth) closedPhases[edgeOf(along, "north")] = always;
    if (!opensWest) closedPhases[edgeOf(along * 8, "west")] = always;
  }

  const possible = possibleSlides(movableEdges(sector, rooms));
  const nights: Slide[][] = [];
  for (let night = 1; night <= spec.patternCycle / 2; night++) {
    const slides = slideWalls(passages, possible, spec.wallMovesPerNight, nights.at(-1) ?? [], random);
    const untilUndone = (1 << (spec.patternCycle - night + 1)) - (1 << night);
    for (const { from, to } of slides) {
      (closedPhases[from] as number) ^= untilUndone;
      (closedPhases[to] as number) ^= untilUndone;
    }
    nights.push(slides);
  }
  return { ...rooms, closedPhases, nights };
}

/** The layout of the sector that holds a chunk, which must be in one of the rings. */
export function layoutAt(spec: WorldSpec, cx: number, cz: number): SectorLayout {
  const cache = cacheOf(spec);
  const sx = sectorOf(cx);
  const sz = sectorOf(cz);
  const key = chunkKey(sx, sz);
  let layout = cache.get(key);
  if (!layout) cache.set(key, (layout = layOut(spec, { sx, sz })));
  return layout;
}
