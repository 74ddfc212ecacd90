import type { StateValue } from "../../vanilla";

export type States = Readonly<Record<string, StateValue>>;
/** Inside one block: the low corner, then the high corner. */
export type Box = readonly [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number];
export type Side = "north" | "east" | "south" | "west";

export const SIDES: readonly Side[] = ["north", "east", "south", "west"];
export const FULL_CUBE: Box = [0, 0, 0, 1, 1, 1];
const PIXEL = 1 / 16;

const layer = (bottom: number, top: number, inset = 0): Box => [inset, bottom, inset, 1 - inset, top, 1 - inset];

function panel(side: Side | undefined, depth = 3 * PIXEL, bottom = 0, top = 1): Box {
  if (side === "north") return [0, bottom, 0, 1, top, depth];
  if (side === "south") return [0, bottom, 1 - depth, 1, top, 1];
  return side === "west" ? [0, bottom, 0, depth, top, 1] : [1 - depth, bottom, 0, 1, top, 1];
}

const turned = (side: StateValue | undefined, quarters: number): Side | undefined =>
  SIDES[(SIDES.indexOf(side as Side) + quarters) % 4];
const pick = (sides: readonly Side[], index: StateValue | undefined): Side | undefined => sides[Number(index)];

/** The post of a fence, wall or pane, with an arm to each connected side. */
export function postWithArms(name: string, isConnected: (side: Side) => boolean): Box[] {
  const inset = name.endsWith("_wall") ? 4 * PIXEL : name.endsWith("fence") ? 6 * PIXEL : 7 * PIXEL;
  const top = /(_wall|fence)$/.test(name) ? 1.5 : 1;
  const reach = (side: Side): number => (isConnected(side) ? 0 : inset);
  return [
    [reach("west"), 0, inset, 1 - reach("east"), top, 1 - inset],
    [inset, 0, reach("north"), 1 - inset, top, 1 - reach("south")],
  ];
}

export const CONNECTING_BLOCKS = /(_wall|fence|_pane|_bars)$/;

const LOW_BLOCKS: readonly (readonly [RegExp, Box])[] = [
  [/carpet$/, layer(0, PIXEL)],
  [/:waterlily$/, layer(0, 1.5 * PIXEL, PIXEL)],
  [/:bed$/, layer(0, 9 * PIXEL)],
  [/chest$/, layer(0, 0.95, 0.025)],
  [/:(farmland|grass_path)$/, layer(0, 15 * PIXEL)],
  [/:(soul_sand|mud)$/, layer(0, 14 * PIXEL)],
  [/:cactus$/, layer(0, 1, PIXEL)],
  [/campfire$/, layer(0, 7 * PIXEL)],
  [/:(sculk_sensor|sculk_shrieker|calibrated_sculk_sensor|stonecutter_block|cake)$/, layer(0, 0.5)],
  [/:daylight_detector/, layer(0, 6 * PIXEL)],
  [/:enchanting_table$/, layer(0, 0.75)],
  [/repeater$|comparator$/, layer(0, 2 * PIXEL)],
  [/(:|soul_|copper_)lantern$/, layer(0, 0.5, 5 * PIXEL)],
  [/:flower_pot$|candle$/, layer(0, 6 * PIXEL, 5 * PIXEL)],
  [/(_skull|_head)$/, layer(0, 0.5, 0.25)],
  [/(chain|_rod|:bamboo|:pointed_dripstone)$/, layer(0, 1, 6.5 * PIXEL)],
];

/** What a body collides with, for a vanilla block that is not passable. Stairs are taken as straight. */
export function collisionBoxes(id: string, states: States): readonly Box[] {
  const facing = states["minecraft:cardinal_direction"];
  if (id.endsWith("_slab") && !id.includes("double"))
    return [states["minecraft:vertical_half"] === "top" ? layer(0.5, 1) : layer(0, 0.5)];
  if (id.endsWith("_stairs")) {
    const side = pick(["east", "west", "south", "north"], states.weirdo_direction);
    return states.upside_down_bit ? [layer(0.5, 1), panel(side, 0.5, 0, 0.5)] : [layer(0, 0.5), panel(side, 0.5, 0.5)];
  }
  if (id.endsWith("trapdoor")) {
    if (states.open_bit) return [panel(pick(["west", "east", "north", "south"], states.direction))];
    return [states.upside_down_bit ? layer(13 * PIXEL, 1) : layer(0, 3 * PIXEL)];
  }
  // A door's state is a quarter turn from the way it faces: a closed "south" door stands on the west side.
  if (id.endsWith("_door")) return [panel(turned(facing, states.open_bit ? (states.door_hinge_bit ? 0 : 2) : 1))];
  if (id.endsWith("fence_gate")) {
    if (states.open_bit) return [];
    return [facing === "north" || facing === "south" ? [0, 0, 0.375, 1, 1.5, 0.625] : [0.375, 0, 0, 0.625, 1.5, 1]];
  }
  if (id === "minecraft:ladder")
    return [panel(pick(["south", "north", "east", "west"], Math.max(0, Number(states.facing_direction) - 2)))];
  if (id === "minecraft:snow_layer") return states.height ? [layer(0, Number(states.height) / 8)] : [];
  if (id === "minecraft:scaffolding") return [];
  if (CONNECTING_BLOCKS.test(id)) {
    return postWithArms(
      id,
      (side) =>
        states[`minecraft:connection_${side}`] === true ||
        (states[`wall_connection_type_${side}`] ?? "none") !== "none",
    );
  }
  return [LOW_BLOCKS.find(([pattern]) => pattern.test(id))?.[1] ?? FULL_CUBE];
}
