import { vanillaIds, withNamespace } from "../../vanilla";
import { invalidArgument } from "../script/script-classes";
import { customEntityType, type EntityDefinition, type EntityType, vanillaEntityType } from "./entity-types";
import { customItemType, type ItemType, vanillaItemType } from "./item-types";
import { Languages } from "./language";
import { type Pack, readJson, readPacks } from "./pack-archive";
import { type BlockDefinition, type Components, Palette } from "./palette";

export type AssetKind = "sound" | "particle" | "fog" | "animation" | "cameraPreset" | "texturePath";

export interface DimensionType {
  readonly id: string;
  readonly minY: number;
  readonly height: number;
  readonly biome: string;
}

interface Definition {
  description: { identifier: string };
  components?: Components;
}

const VANILLA_DIMENSIONS: readonly DimensionType[] = [
  { id: "minecraft:overworld", minY: -64, height: 384, biome: "minecraft:plains" },
  { id: "minecraft:nether", minY: 0, height: 128, biome: "minecraft:hell" },
  { id: "minecraft:the_end", minY: 0, height: 256, biome: "minecraft:the_end" },
];

function toDimensionType({ description, components = {} }: Definition): DimensionType {
  const range = components["minecraft:dimension_height"] as { min_y: number; height_range: number } | undefined;
  const { min_y: minY = -64, height_range: height = 384 } = range ?? {};
  if (minY % 16 !== 0 || height % 16 !== 0 || minY < -64 || minY + height > 320) {
    throw new Error(`The height of ${description.identifier} must be in multiples of 16 within -64..320.`);
  }
  const biome = (components["minecraft:default_biome"] as { biome: string } | undefined)?.biome ?? "minecraft:ocean";
  return { id: description.identifier, minY, height, biome };
}

/** Everything that the game and the loaded packs define. It never changes, so worlds can share it. */
export class Content {
  readonly packs: readonly Pack[];
  readonly palette: Palette;
  readonly languages: Languages;
  readonly dimensions: readonly DimensionType[];
  private readonly items = new Map<string, ItemType>();
  private readonly entities = new Map<string, EntityType>();
  private readonly assets: Record<AssetKind, Set<string>>;

  constructor(archives: readonly Uint8Array[]) {
    this.packs = archives.flatMap(readPacks);
    const uuids = this.packs.map(({ uuid }) => uuid);
    for (const [index, pack] of this.packs.entries()) {
      const missing = pack.requiredPacks.find((uuid) => !uuids.includes(uuid));
      if (missing) throw new Error(`${pack.name} depends on the pack ${missing}, which is not loaded.`);
      if (uuids.indexOf(pack.uuid) !== index) throw new Error(`Two packs have the UUID ${pack.uuid}.`);
    }
    const blocks = this.read<BlockDefinition>("behavior", "blocks/", "minecraft:block");
    this.palette = new Palette(new Map(blocks.map((block) => [block.description.identifier, block])));
    this.languages = new Languages(this.packs);
    this.dimensions = [
      ...VANILLA_DIMENSIONS,
      ...this.read<Definition>("behavior", "dimensions/", "minecraft:dimension").map(toDimensionType),
    ];
    for (const { description } of blocks)
      this.items.set(description.identifier, customItemType(description.identifier, {}));
    for (const { description, components = {} } of this.read<Definition>("behavior", "items/", "minecraft:item")) {
      this.items.set(description.identifier, customItemType(description.identifier, components));
    }
    for (const definition of this.read<EntityDefinition>("behavior", "entities/", "minecraft:entity")) {
      this.entities.set(definition.description.identifier, customEntityType(definition));
    }
    this.assets = this.readAssets();
  }

  findItem(name: string): ItemType | undefined {
    return findType(this.items, name, vanillaItemType);
  }

  findEntity(name: string): EntityType | undefined {
    return findType(this.entities, name, vanillaEntityType);
  }

  item(name: string): ItemType {
    return this.findItem(name) ?? unknown("item type", name);
  }

  entity(name: string): EntityType {
    return this.findEntity(name) ?? unknown("entity type", name);
  }

  hasAsset(kind: AssetKind, id: string): boolean {
    return this.assets[kind].has(id) || vanillaIds(kind).has(id);
  }

  /** The files of the behaviour pack that has this path. */
  filesWith(path: string): Pack["files"] | undefined {
    return this.packs.find(({ kind, files }) => kind === "behavior" && files.has(path))?.files;
  }

  private read<Shape>(kind: Pack["kind"], prefix: string, root: string): Shape[] {
    return this.packs
      .filter((pack) => pack.kind === kind)
      .flatMap(({ files }) =>
        [...files.keys()]
          .filter((path) => path.startsWith(prefix) && path.endsWith(".json"))
          .map(
            (path) => readJson<Record<string, Shape>>(files, path)[root] ?? unknown(`root in ${path}: expected`, root),
          ),
      );
  }

  private readAssets(): Content["assets"] {
    const ids = (prefix: string, root: string): Set<string> =>
      new Set(this.read<Definition>("resource", prefix, root).map(({ description }) => description.identifier));
    const keys = (prefix: string, root: string): Set<string> =>
      new Set(this.read<object>("resource", prefix, root).flatMap(Object.keys));
    const presets = this.read<{ identifier: string }>("behavior", "cameras/presets/", "minecraft:camera_preset");
    const paths = this.packs.flatMap(({ files }) => [...files.keys()]);
    return {
      sound: keys("sounds/sound_definitions", "sound_definitions"),
      particle: ids("particles/", "particle_effect"),
      fog: ids("fogs/", "minecraft:fog_settings"),
      animation: keys("animations/", "animations"),
      cameraPreset: new Set(presets.map(({ identifier }) => identifier)),
      texturePath: new Set(paths.flatMap((path) => /^(textures\/.*)\.(png|tga|jpg)$/.exec(path)?.[1] ?? [])),
    };
  }
}

function findType<Type>(
  known: Map<string, Type>,
  name: string,
  vanilla: (id: string) => Type | undefined,
): Type | undefined {
  const id = withNamespace(name);
  const type = known.get(id) ?? vanilla(id);
  if (type) known.set(id, type);
  return type;
}

function unknown(what: string, name: string): never {
  throw invalidArgument(`Unknown ${what} '${name}'.`);
}
