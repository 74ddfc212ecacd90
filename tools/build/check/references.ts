import type { Problem } from "../../input-error";
import type { VanillaKind } from "../../vanilla";
import { identifiersIn, type Definitions } from "./definitions";
import { problemAt, type Field, type PackContent } from "./documents";

/** Finds the id in a field; undefined where the field holds none. */
type IdReader = (field: Field) => string | undefined;
type Reference = readonly [scope: string, place: RegExp, kind: VanillaKind, read?: IdReader];

const stringValue: IdReader = ({ value }) => (typeof value === "string" ? value : undefined);
const ownKey: IdReader = ({ key }) => key;
/** Components in another namespace are registered by script. */
const engineComponent: IdReader = ({ key }) =>
  /^(minecraft:|[^:]*$)/.test(key) && !key.startsWith("tag:") ? key : undefined;
/** A path without its folder and extension keeps a mark, so that it matches no table. */
const lootTable: IdReader = (field) => {
  const path = stringValue(field);
  return path && (/^loot_tables\/(.*)\.json$/.exec(path)?.[1] ?? `"${path}" (write loot_tables/NAME.json)`);
};
const withoutDataValue: IdReader = (field) => stringValue(field)?.replace(/:\d+$/, "");
const startingWith =
  (prefix: string, wanted: boolean): IdReader =>
  (field) =>
    stringValue(field)?.startsWith(prefix) === wanted ? stringValue(field) : undefined;

const BLOCKS = "behavior_pack/blocks/";
const ITEMS = "behavior_pack/items/";
const ENTITIES = "behavior_pack/entities/";
const LOOT = "behavior_pack/loot_tables/";
const RECIPES = "behavior_pack/recipes/";
const COMPONENT = /^[^/]+\/(components|component_groups\/[^/]+|permutations\/\d+\/components)\/[^/]+$/;

const looksOf = (scope: string): Reference[] => [
  [scope, /description\/textures\/[^/]+$/, "texturePath"],
  [scope, /description\/geometry\/[^/]+$/, "geometry"],
  [scope, /description\/animations\/[^/]+$/, "animation", startingWith("controller.", false)],
  [scope, /description\/animations\/[^/]+$/, "animationController", startingWith("controller.", true)],
  [scope, /description\/render_controllers\/\d+$/, "renderController"],
  [scope, /description\/render_controllers\/\d+\/[^/]+$/, "renderController", ownKey],
  [scope, /description\/particle_effects\/[^/]+$/, "particle"],
  [scope, /description\/sound_effects\/[^/]+(\/effect)?$/, "sound"],
  [scope, /description\/spawn_egg\/texture$/, "itemTexture"],
];

const REFERENCES: readonly Reference[] = [
  [BLOCKS, COMPONENT, "blockComponent", engineComponent],
  [BLOCKS, /\/(minecraft:)?geometry(\/identifier)?$/, "geometry"],
  [BLOCKS, /(material_instances\/[^/]+|minecraft:destruction_particles)\/texture$/, "terrainTexture"],
  [BLOCKS, /\/minecraft:loot$/, "lootTable", lootTable],
  [ITEMS, COMPONENT, "itemComponent", engineComponent],
  [ITEMS, /\/minecraft:icon(\/texture|\/textures\/[^/]+)?$/, "itemTexture"],
  [ITEMS, /\/using_converts_to$|\/repair_items\/\d+\/items\/\d+$/, "item"],
  [ITEMS, /\/minecraft:block_placer\/block$/, "block"],
  [ITEMS, /\/minecraft:entity_placer\/entity$|\/projectile_entity$/, "entity"],
  [ENTITIES, COMPONENT, "entityComponent", ownKey],
  [ENTITIES, /\/minecraft:(loot|equipment)\/table$/, "lootTable", lootTable],
  [ENTITIES, /\/description\/runtime_identifier$/, "entity"],
  [LOOT, /\/entries\/\d+\/name$/, "item", startingWith("loot_tables/", false)],
  [
    LOOT,
    /\/entries\/\d+\/name$/,
    "lootTable",
    (field) => startingWith("loot_tables/", true)(field) && lootTable(field),
  ],
  [LOOT, /\/function$/, "lootFunction", (field) => stringValue(field)?.replace("minecraft:", "")],
  [LOOT, /\/enchants(\/\d+)?(\/id)?$/, "enchantment"],
  [
    RECIPES,
    /\/(item|input|output|reagent|result|base|addition|template)$|\/(ingredients|result|unlock)\/\d+$|\/key\/.$/,
    "item",
    withoutDataValue,
  ],
  [RECIPES, /\/tag$/, "itemTag"],
  ["behavior_pack/biomes/", COMPONENT, "biomeComponent", ownKey],
  ["behavior_pack/dimensions/", /\/minecraft:default_biome\/biome$/, "biome"],
  ["behavior_pack/cameras/", /\/inherit_from$/, "cameraPreset"],
  ["resource_pack/biomes/", COMPONENT, "clientBiomeComponent", ownKey],
  ["resource_pack/biomes/", /\/description\/identifier$/, "biome"],
  ["resource_pack/biomes/", /\/fog_identifier$/, "fog"],
  ["resource_pack/entity/", /\/description\/identifier$/, "entity"],
  ...looksOf("resource_pack/entity/"),
  ...looksOf("resource_pack/attachables/"),
  ["resource_pack/particles/", /\/basic_render_parameters\/texture$/, "texturePath", startingWith("atlas.", false)],
  ["resource_pack/textures/", /^texture_data\/.+\/textures$|^\d+\/flipbook_texture$/, "texturePath"],
  ["resource_pack/textures/flipbook_textures.json", /\/atlas_tile$/, "terrainTexture"],
  ["resource_pack/blocks.json", /^[^/]+:[^/]+$/, "block", ownKey],
  ["resource_pack/blocks.json", /\/textures(\/\w+)?$/, "terrainTexture"],
  ["resource_pack/blocks.json", /\/sound$/, "blockSound"],
  ["resource_pack/sounds.json", /\/events\/[^/]+(\/sound)?$/, "sound", (field) => stringValue(field) || undefined],
];

/** What is defined in the first folder is invisible, or has the wrong colours, without a file in the second. */
const COUNTERPARTS = [
  [ENTITIES, "resource_pack/entity/"],
  ["behavior_pack/biomes/", "resource_pack/biomes/"],
] as const;

const inWords = (kind: string): string => kind.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Every id that a pack file names exists, in the game or in our packs. */
export function checkReferences(content: PackContent, definitions: Definitions): Problem[] {
  const unknown = REFERENCES.flatMap(([scope, place, kind, read = stringValue]) =>
    content.select(scope, place).flatMap((field) => {
      const id = read(field);
      if (id === undefined || definitions.has(kind, id)) return [];
      return [problemAt(field, `there is no ${inWords(kind)} ${id}`, definitions.suggestion(kind, id))];
    }),
  );
  const unpaired = COUNTERPARTS.flatMap(([server, client]) => {
    const shown = identifiersIn(content, client).map(({ value }) => value);
    return identifiersIn(content, server)
      .filter(({ value }) => !shown.includes(value))
      .map((field) => problemAt(field, `${String(field.value)} has no file in ${client}`));
  });
  return [...unknown, ...unpaired];
}
