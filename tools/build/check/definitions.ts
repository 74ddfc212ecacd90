import { NAMESPACE } from "../../../scripts/core/base/ids";
import { closestName } from "../../closest-name";
import type { Problem } from "../../input-error";
import { isVanilla, vanillaIds, type VanillaKind } from "../../vanilla";
import { dig, problemAt, type Field, type PackContent } from "./documents";

const IDENTIFIER = /^[^/]+\/description\/identifier$/;

/** For each folder: the root key that its files must have, and the kind of id that they define. */
const NAMED_FILES: readonly (readonly [folder: string, root: RegExp, kind?: VanillaKind])[] = [
  ["behavior_pack/blocks/", /^minecraft:block$/, "block"],
  ["behavior_pack/items/", /^minecraft:item$/, "item"],
  ["behavior_pack/entities/", /^minecraft:entity$/, "entity"],
  ["behavior_pack/biomes/", /^minecraft:biome$/, "biome"],
  ["behavior_pack/dimensions/", /^minecraft:dimension$/, "dimension"],
  ["behavior_pack/cameras/presets/", /^minecraft:camera_preset$/],
  ["behavior_pack/recipes/", /^minecraft:recipe_(shaped|shapeless|furnace|brewing_\w+|smithing_\w+)$/],
  ["resource_pack/biomes/", /^minecraft:client_biome$/],
  ["resource_pack/entity/", /^minecraft:client_entity$/],
  ["resource_pack/attachables/", /^minecraft:attachable$/],
  ["resource_pack/fogs/", /^minecraft:fog_settings$/, "fog"],
  ["resource_pack/particles/", /^particle_effect$/, "particle"],
];

/** Ids that are keys of an object. */
const KEYED: readonly (readonly [scope: string, place: RegExp, kind: VanillaKind])[] = [
  ["resource_pack/animations/", /^animations\/[^/]+$/, "animation"],
  ["resource_pack/animation_controllers/", /^animation_controllers\/[^/]+$/, "animationController"],
  ["resource_pack/render_controllers/", /^render_controllers\/[^/]+$/, "renderController"],
  ["resource_pack/sounds/sound_definitions.json", /^sound_definitions\/[^/]+$/, "sound"],
  ["resource_pack/textures/item_texture.json", /^texture_data\/.+(?<!\/textures)$/, "itemTexture"],
  ["resource_pack/textures/terrain_texture.json", /^texture_data\/.+(?<!\/textures)$/, "terrainTexture"],
];

const BUILT_IN_GEOMETRY = ["minecraft:geometry.full_block", "minecraft:geometry.cross"];

/** The ids that a pack file may refer to: the game's and our own. */
export class Definitions {
  private readonly own = new Map<VanillaKind, Set<string>>();

  constructor(content: PackContent) {
    const define = (kind: VanillaKind, ids: unknown[]): void =>
      void this.own.set(kind, new Set([...this.ownIds(kind), ...ids.map(String)]));
    const valuesAt = (scope: string, place: RegExp): unknown[] =>
      content.select(scope, place).map(({ value }) => value);
    const pathsLike = (pattern: RegExp): string[] =>
      [...content.files.keys()].flatMap((file) => pattern.exec(file)?.[1] ?? []);

    for (const [folder, , kind] of NAMED_FILES) if (kind) define(kind, valuesAt(folder, IDENTIFIER));
    for (const [scope, place, kind] of KEYED)
      define(
        kind,
        content.select(scope, place).map(({ key }) => key),
      );
    define("item", [...this.ownIds("block")]);
    define("itemTag", valuesAt("behavior_pack/items/", /\/minecraft:tags\/tags\/\d+$/));
    define("geometry", [...BUILT_IN_GEOMETRY, ...valuesAt("resource_pack/models/", /\/description\/identifier$/)]);
    define("texturePath", pathsLike(/^resource_pack\/(textures\/.+)\.(?:png|tga)$/));
    define("lootTable", pathsLike(/^behavior_pack\/loot_tables\/(.+)\.json$/));
  }

  has(kind: VanillaKind, id: string): boolean {
    return this.ownIds(kind).has(id) || isVanilla(kind, id);
  }

  ownIds(kind: VanillaKind): ReadonlySet<string> {
    return this.own.get(kind) ?? new Set();
  }

  suggestion(kind: VanillaKind, id: string): string | undefined {
    const guess = closestName(id, [...this.ownIds(kind), ...vanillaIds(kind)]);
    return guess && `Did you mean ${guess}?`;
  }
}

export function identifiersIn(content: PackContent, folder: string): Field[] {
  return content.select(folder, IDENTIFIER);
}

function repeated(fields: Field[], idOf: (field: Field) => unknown): Problem[] {
  return fields.flatMap((field) => {
    const first = fields.find((other) => idOf(other) === idOf(field)) as Field;
    return first === field ? [] : [problemAt(field, `${String(idOf(field))} is already defined in ${first.file}`)];
  });
}

function shapeProblems(file: string, json: unknown, root: RegExp): Problem[] {
  const definition = Object.entries(json ?? {}).find(([key]) => root.test(key))?.[1] as unknown;
  const id = dig(definition, "description", "identifier") ?? dig(definition, "identifier");
  if (!definition) return [{ file, cause: `its root key must match ${root.source}`, fix: "Check its folder" }];
  if (!/^\d+\.\d+(\.\d+)?$/.test(String(dig(json, "format_version"))))
    return [{ file, cause: "it has no format_version" }];
  if (new RegExp(`^${NAMESPACE}:[a-z][a-z0-9_.]*$`).test(String(id))) return [];
  return [{ file, cause: `its identifier is ${String(id)}`, fix: `Name it ${NAMESPACE}:lower_case` }];
}

/** Each file is of its folder's kind, and defines an id of our own that nothing else defines. */
export function checkDefinitions(content: PackContent): Problem[] {
  return [
    ...NAMED_FILES.flatMap(([folder, root]) => [
      ...[...content.documents].flatMap(([file, json]) =>
        file.startsWith(folder) ? shapeProblems(file, json, root) : [],
      ),
      ...repeated(identifiersIn(content, folder), ({ value }) => value),
    ]),
    ...KEYED.flatMap(([scope, place]) => repeated(content.select(scope, place), ({ key }) => key)),
    ...repeated(content.select("resource_pack/models/", /\/description\/identifier$/), ({ value }) => value),
  ];
}
