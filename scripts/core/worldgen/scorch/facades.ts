import { block, type BlockSpec } from "../../voxel/block";

/** How a building's walls are made: piers at regular bays, with or without a sill under the windows. */
export interface Facade {
  readonly bay: number;
  readonly pierWidth: number;
  readonly pier: BlockSpec;
  readonly slab: BlockSpec;
  readonly sill?: BlockSpec;
  readonly glass?: BlockSpec;
}

export const FACADES: readonly Facade[] = [
  { bay: 4, pierWidth: 2, pier: block("brick_block"), slab: block("smooth_stone"), sill: block("brick_block") },
  { bay: 4, pierWidth: 2, pier: block("mud_bricks"), slab: block("packed_mud"), sill: block("mud_bricks") },
  { bay: 4, pierWidth: 2, pier: block("stone_bricks"), slab: block("andesite"), sill: block("cracked_stone_bricks") },
  { bay: 4, pierWidth: 1, pier: block("white_terracotta"), slab: block("calcite"), sill: block("hardened_clay") },
  {
    bay: 4,
    pierWidth: 1,
    pier: block("light_gray_concrete"),
    slab: block("smooth_stone"),
    sill: block("cyan_terracotta"),
  },
  {
    bay: 3,
    pierWidth: 1,
    pier: block("calcite"),
    slab: block("light_gray_concrete"),
    glass: block("cyan_stained_glass"),
  },
  {
    bay: 4,
    pierWidth: 1,
    pier: block("gray_concrete"),
    slab: block("polished_andesite"),
    glass: block("light_blue_stained_glass"),
  },
  { bay: 3, pierWidth: 1, pier: block("tuff_bricks"), slab: block("polished_tuff"), sill: block("tuff") },
];

/** Bare girders, rusted or still black. */
export const STEEL_FRAMES: readonly Facade[] = [
  { bay: 4, pierWidth: 1, pier: block("waxed_exposed_cut_copper"), slab: block("brown_terracotta") },
  { bay: 4, pierWidth: 1, pier: block("polished_deepslate"), slab: block("deepslate_tiles") },
  { bay: 4, pierWidth: 1, pier: block("red_terracotta"), slab: block("red_terracotta") },
];
