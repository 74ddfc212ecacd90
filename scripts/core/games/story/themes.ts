import { hashText } from "../../base/random";
import { block, type BlockSpec } from "../../voxel/block";

export interface Theme {
  /** Words in the name of a maze that call for this theme. */
  readonly suits: RegExp;
  readonly floor: BlockSpec;
  /** Under the walls and across the doorways, so that cells can be counted. */
  readonly seam: BlockSpec;
  readonly wall: BlockSpec;
  /** Scattered over the walls. */
  readonly worn: BlockSpec;
  readonly post: BlockSpec;
  readonly roof: BlockSpec;
  readonly lamp: BlockSpec;
}

const THEMES: readonly Theme[] = [
  {
    suits: /\b(castle|dungeon|garden|forest|haunt|ruin|château|jardin)/i,
    floor: block("polished_andesite"),
    seam: block("polished_deepslate"),
    wall: block("stone_bricks"),
    worn: block("mossy_stone_bricks"),
    post: block("stripped_spruce_log"),
    roof: block("spruce_planks"),
    lamp: block("ochre_froglight"),
  },
  {
    suits: /\b(desert|sand|pyramid|tomb|sun|désert|sable)/i,
    floor: block("smooth_sandstone"),
    seam: block("orange_terracotta"),
    wall: block("cut_sandstone"),
    worn: block("chiseled_sandstone"),
    post: block("cut_red_sandstone"),
    roof: block("smooth_sandstone"),
    lamp: block("glowstone"),
  },
  {
    suits: /\b(sea|ocean|drown|water|ice|mer|océan)/i,
    floor: block("polished_diorite"),
    seam: block("dark_prismarine"),
    wall: block("prismarine_bricks"),
    worn: block("prismarine"),
    post: block("quartz_pillar"),
    roof: block("dark_prismarine"),
    lamp: block("sea_lantern"),
  },
  {
    suits: /\b(cellar|attic|house|barn|mine|cave|maison)/i,
    floor: block("oak_planks"),
    seam: block("dark_oak_planks"),
    wall: block("mud_bricks"),
    worn: block("packed_mud"),
    post: block("stripped_dark_oak_log"),
    roof: block("dark_oak_planks"),
    lamp: block("shroomlight"),
  },
];

/** A maze always looks the same, and two mazes often differ. */
export function themeFor(name: string): Theme {
  return THEMES.find(({ suits }) => suits.test(name)) ?? (THEMES[hashText(name) % THEMES.length] as Theme);
}
