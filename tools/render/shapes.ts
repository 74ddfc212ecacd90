import { OPPOSITE_SIDE, SIDES, type Side } from "../../scripts/core/base/coordinates";
import type { BlockStates } from "../../scripts/core/voxel/block";

/** A box inside a block, in sixteenths. */
export type Part = readonly [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number];

/** The sides on which a fence, wall or pane has something to join. */
export type Joins = readonly Side[];

const post = (width: number, bottom: number, top: number): Part => {
  const edge = 8 - width / 2;
  return [edge, bottom, edge, 16 - edge, top, 16 - edge];
};
const layer = (bottom: number, top: number): Part => post(16, bottom, top);
const sheet = (thickness: number): Part => [0, 0, 0, 16, 16, thickness];

/** Turns a part that was drawn against the north side to another side. */
function against(side: Side, [x0, y0, z0, x1, y1, z1]: Part): Part {
  if (side === "north") return [x0, y0, z0, x1, y1, z1];
  if (side === "south") return [16 - x1, y0, 16 - z1, 16 - x0, y1, 16 - z0];
  return side === "east" ? [16 - z1, y0, x0, 16 - z0, y1, x1] : [z0, y0, 16 - x1, z1, y1, 16 - x0];
}

const allAgainst = (side: Side, parts: Part[]): Part[] => parts.map((part) => against(side, part));
const arms = (joins: Joins, parts: Part[]): Part[] => joins.flatMap((side) => allAgainst(side, parts));
const asSide = (value: unknown): Side | undefined => SIDES.find((side) => side === value);
const numbered = (order: readonly Side[], value: unknown): Side => order[Number(value ?? 0)] ?? "north";
const STAIR_ORDER: readonly Side[] = ["east", "west", "south", "north"];
const COMPASS_ORDER: readonly Side[] = ["south", "west", "north", "east"];

function facing(states: BlockStates): Side {
  const named = asSide(states["minecraft:cardinal_direction"]);
  if (named) return named;
  if ("facing_direction" in states)
    return numbered(["north", "south", "west", "east"], Number(states["facing_direction"]) - 2);
  return numbered(
    COMPASS_ORDER,
    states["direction"] ?? Math.round(Number(states["ground_sign_direction"] ?? 0) / 4) % 4,
  );
}

const behind = (states: BlockStates): Side => OPPOSITE_SIDE[facing(states)];
const turned = (side: Side, quarters: number): Side => numbered(SIDES, (SIDES.indexOf(side) + quarters) % 4);

function stairs(states: BlockStates): Part[] {
  const step = (bottom: number): Part =>
    against(numbered(STAIR_ORDER, states["weirdo_direction"]), [0, bottom, 0, 16, bottom + 8, 8]);
  return states["upside_down_bit"] ? [layer(8, 16), step(0)] : [layer(0, 8), step(8)];
}

function trapdoor(states: BlockStates): Part[] {
  if (states["open_bit"]) return [against(OPPOSITE_SIDE[numbered(STAIR_ORDER, states["direction"])], sheet(3))];
  return [states["upside_down_bit"] ? layer(13, 16) : layer(0, 3)];
}

// A door's state is a quarter turn clockwise from the way that it faces.
function door(states: BlockStates): Part[] {
  const swing = states["open_bit"] ? (states["door_hinge_bit"] ? 3 : 1) : 0;
  return [against(turned(facing(states), 1 + swing), sheet(3))];
}

function torch(states: BlockStates): Part[] {
  const wall = asSide(states["torch_facing_direction"]);
  return wall
    ? allAgainst(wall, [
        [7, 3, 0, 9, 8, 2],
        [7, 7, 1, 9, 13, 3],
      ])
    : [post(2, 0, 10)];
}

function lever(states: BlockStates): Part[] {
  const side = asSide(states["lever_direction"]);
  if (!side) return [[5, 0, 4, 11, 3, 12], post(2, 3, 11)];
  const tip = states["open_bit"] ? 3 : 11;
  return allAgainst(OPPOSITE_SIDE[side], [
    [5, 4, 0, 11, 12, 3],
    [7, (tip + 7) / 2, 3, 9, (tip + 11) / 2, 6],
    [7, tip, 5, 9, tip + 2, 9],
  ]);
}

function chain(states: BlockStates): Part[] {
  const axis = states["pillar_axis"];
  return [axis === "x" ? [0, 7, 7, 16, 9, 9] : axis === "z" ? [7, 7, 0, 9, 9, 16] : post(2, 0, 16)];
}

function vine(states: BlockStates): Part[] {
  const sides = COMPASS_ORDER.filter((_, bit) => Number(states["vine_direction_bits"] ?? 0) & (1 << bit));
  return sides.length > 0 ? arms(sides, [sheet(0.8)]) : [layer(15.2, 16)];
}

function lichen(states: BlockStates): Part[] {
  const faces = [layer(0, 0.4), layer(15.6, 16), ...arms(COMPASS_ORDER, [sheet(0.4)])];
  return faces.filter((_, bit) => Number(states["multi_face_direction_bits"] ?? 1) & (1 << bit));
}

const SHAPES: readonly (readonly [RegExp, (states: BlockStates, joins: Joins) => Part[]])[] = [
  [
    /(?<!double(_cut_copper)?)_slab$/,
    (states) => [states["minecraft:vertical_half"] === "top" ? layer(8, 16) : layer(0, 8)],
  ],
  [/_stairs$/, stairs],
  [
    /_fence$/,
    (_, joins) => [
      post(4, 0, 16),
      ...arms(joins, [
        [7, 6, 0, 9, 9, 8],
        [7, 12, 0, 9, 15, 8],
      ]),
    ],
  ],
  [
    /fence_gate$/,
    (states) =>
      allAgainst(facing(states), [
        [0, 5, 7, 2, 16, 9],
        [14, 5, 7, 16, 16, 9],
        ...(states["open_bit"]
          ? []
          : ([
              [0, 6, 7, 16, 9, 9],
              [0, 12, 7, 16, 15, 9],
            ] as const)),
      ]),
  ],
  [/_wall$/, (_, joins) => [post(8, 0, 16), ...arms(joins, [[5, 0, 0, 11, 14, 8]])]],
  [/_bars$|_pane$/, (_, joins) => [post(1.5, 0, 16), ...arms(joins, [[7.6, 0, 0, 8.4, 16, 8]])]],
  [/trapdoor$/, trapdoor],
  [/_door$/, door],
  [/^vine$/, vine],
  [/lichen|sculk_vein|resin_clump/, lichen],
  [/ladder|frame$(?<!portal_frame)|wall_banner/, (states) => [against(behind(states), sheet(1))]],
  [/wall_sign$/, (states) => [against(behind(states), [0, 4, 0, 16, 12, 2])]],
  [
    /hanging_sign$/,
    (states) =>
      allAgainst(facing(states), [
        [1, 0, 7, 15, 10, 9],
        [3, 10, 7, 4, 16, 9],
        [12, 10, 7, 13, 16, 9],
      ]),
  ],
  [/standing_(sign|banner)$/, (states) => [post(2, 0, 8), against(facing(states), [0, 8, 7, 16, 16, 9])]],
  [/torch($|_)/, torch],
  [/(?<!sea_)lantern$/, (states) => [post(6, 0, 7), post(4, 7, 9), post(1, 9, states["hanging"] ? 16 : 11)]],
  [/chain$/, chain],
  [/_rod$/, () => [post(2, 0, 16)]],
  [/lever/, lever],
  [
    /button$|tripwire_hook/,
    (states) => [
      Number(states["facing_direction"]) < 2 ? post(5, 0, 2) : against(behind(states), [5, 6, 0, 11, 10, 2]),
    ],
  ],
  [/chest$|^cake/, () => [post(14, 0, 14)]],
  [/pressure_plate$/, () => [post(14, 0, 1)]],
  [/carpet$|rail$|waterlily|litter|petals|wildflowers|_wire$|repeater|comparator|frog_spawn/, () => [layer(0, 1)]],
  [/snow_layer/, (states) => [layer(0, 2 * (Number(states["height"] ?? 0) + 1))]],
  [/(^|_)bed$|campfire|sensor|shrieker|daylight|cutter/, () => [layer(0, 8)]],
  [/grass_path|farmland/, () => [layer(0, 15)]],
  [/^cactus$/, () => [post(14, 0, 16)]],
  [/anvil|lectern|grindstone|brewing/, () => [post(12, 0, 3), post(6, 3, 11), post(14, 11, 15)]],
  [/cauldron|composter/, () => [layer(0, 4), ...arms(SIDES, [sheet(2)])]],
  [/hopper|^bell/, () => [post(6, 2, 9), post(12, 9, 16)]],
  [/flower_pot|skull$|_head$|heavy_core|conduit/, () => [post(7, 0, 7)]],
  [/candle$/, () => [post(2, 0, 7)]],
];

/** The boxes of a vanilla block that is not a whole cube. */
export function vanillaParts(name: string, states: BlockStates, joins: Joins): Part[] | undefined {
  return SHAPES.find(([names]) => names.test(name))?.[1](states, joins);
}

export function joinsNeighbours(name: string): boolean {
  return /_(fence|wall|bars|pane)$/.test(name);
}
