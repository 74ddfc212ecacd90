import { SIDE_STEP, SIDES, type Side } from "../../../base/coordinates";
import { hashFraction, type Random } from "../../../base/random";
import type { WorldSpec } from "../../world-spec";
import { landmarksOf, VILLAGE_CELLS } from "./landmarks";
import {
  BOULEVARD_LINE,
  cellIndex,
  chunkOfCell,
  hasBoulevards,
  sectorNumber,
  sectorOf,
  touchesGlade,
  type Sector,
} from "./sectors";

export type RoomKind = "symbol" | "exit" | "shelter" | "supply" | "den" | "garden";
/** A `corridor` is a quiet one: the only kind with traps, Watchers and moving walls. */
export type MazeCellKind = "corridor" | "boulevard" | "village" | RoomKind;

export interface SectorRooms {
  readonly kinds: readonly MazeCellKind[];
  /** The open side of each one-cell room. */
  readonly fronts: ReadonlyMap<number, Side>;
}

/** Five rings have 120 sectors. */
const ROOMS_PER_SECTOR: readonly (readonly [RoomKind, number])[] = [
  ["supply", 1],
  ["shelter", 60 / 120],
  ["den", 24 / 120],
  ["garden", 16 / 120],
];
/** Clear of the lines whose walls a boulevard thins. */
const ROOM_LINES = [0, 1, 2, 5, 6, 7];

/** Deals rooms out evenly along the sector numbers, so that no part of the maze goes without. */
function isDealt(spec: WorldSpec, { sx, sz }: Sector, share: number, salt: number): boolean {
  const before = sectorNumber(sx, sz) * share + hashFraction(spec.seed, salt);
  return share >= 1 || Math.floor(before + share) > Math.floor(before);
}

function inwardSides(cell: number): Side[] {
  return SIDES.filter((side) => (((cell & 7) + SIDE_STEP[side].x) | ((cell >> 3) + SIDE_STEP[side].z)) >>> 3 === 0);
}

export function placeRooms(spec: WorldSpec, sector: Sector, random: Random): SectorRooms {
  const { sx, sz } = sector;
  const kinds = new Array<MazeCellKind>(64).fill("corridor");
  const fronts = new Map<number, Side>();
  const place = (cell: number, kind: RoomKind, front: Side): void => {
    kinds[cell] = kind;
    fronts.set(cell, front);
  };
  if (hasBoulevards(sx, sz)) {
    for (let along = 0; along < 8; along++) {
      kinds[BOULEVARD_LINE * 8 + along] = kinds[along * 8 + BOULEVARD_LINE] = "boulevard";
    }
  }
  const { exit, symbols, villages } = landmarksOf(spec);
  if (villages.some((village) => village.sx === sx && village.sz === sz)) {
    for (let row = 0; row < VILLAGE_CELLS; row++) kinds.fill("village", row * 8, row * 8 + VILLAGE_CELLS);
  }
  for (const room of [exit, ...symbols]) {
    if (sectorOf(room.cx) !== sx || sectorOf(room.cz) !== sz) continue;
    place(cellIndex(room.cx, room.cz), room === exit ? "exit" : "symbol", room.front);
  }
  ROOMS_PER_SECTOR.forEach(([kind, share], salt) => {
    if (!isDealt(spec, sector, share, salt)) return;
    for (;;) {
      const cell = random.pick(ROOM_LINES) * 8 + random.pick(ROOM_LINES);
      const { cx, cz } = chunkOfCell(sector, cell);
      if (kinds[cell] === "corridor" && !touchesGlade(cx, cz)) return place(cell, kind, random.pick(inwardSides(cell)));
    }
  });
  return { kinds, fronts };
}
