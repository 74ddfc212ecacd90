import type { Problem } from "../../input-error";
import { dig, keysOf, problemAt, type Field, type PackContent } from "./documents";

function undeclared(content: PackContent, scope: string, uses: RegExp, what: string, declaredAt: string[]): Problem[] {
  return content.select(scope, uses).flatMap((field) => {
    if (typeof field.value !== "string") return [];
    const name = /^\d+$/.test(field.key) ? field.value : field.key;
    const declared = keysOf(dig(content.documents.get(field.file), field.place.split("/")[0] as string, ...declaredAt));
    return declared.includes(name) ? [] : [problemAt(field, `this file declares no ${what} ${name}`)];
  });
}

/** An animation that moves a bone which the model lacks does nothing, silently. */
function missingBones(content: PackContent, looks: Field): Problem[] {
  const valuesOf = (key: string): unknown[] => Object.values(dig(looks.value, key) ?? {});
  const models = content
    .select("resource_pack/models/", /^minecraft:geometry\/\d+$/)
    .filter(({ value }) => valuesOf("geometry").includes(dig(value, "description", "identifier")));
  if (models.length < valuesOf("geometry").length) return [];
  const bones = models.flatMap(({ value }) => boneNames(value));
  return content
    .select("resource_pack/animations/", /^animations\/[^/]+\/bones\/[^/]+$/)
    .filter(
      ({ place, key }) => valuesOf("animations").includes(place.split("/")[1]) && !bones.includes(key.toLowerCase()),
    )
    .map((field) => problemAt(field, `the model of ${looks.file} has no bone ${field.key}`));
}

function boneNames(model: unknown): string[] {
  return Object.values(dig(model, "bones") ?? {}).map((bone) => String(dig(bone, "name")).toLowerCase());
}

function orphanBones(content: PackContent): Problem[] {
  return content.select("resource_pack/models/", /\/bones\/\d+\/parent$/).flatMap((field) => {
    const bones = boneNames(dig(content.documents.get(field.file), ...field.place.split("/", 2)));
    return bones.includes(String(field.value).toLowerCase())
      ? []
      : [problemAt(field, `there is no bone ${String(field.value)}`)];
  });
}

function unknownBlockStates(content: PackContent): Problem[] {
  return content.select("behavior_pack/blocks/", /\/permutations\/\d+\/condition$/).flatMap((field) => {
    const description = dig(content.documents.get(field.file), "minecraft:block", "description");
    const fromTraits = keysOf(dig(description, "traits")).length > 0;
    return [...String(field.value).matchAll(/block_state\('([^']+)'\)/g)]
      .map((match) => match[1] as string)
      .filter(
        (state) =>
          !keysOf(dig(description, "states")).includes(state) && !(fromTraits && state.startsWith("minecraft:")),
      )
      .map((state) => problemAt(field, `this block has no state ${state}`));
  });
}

/** Names that mean something only within one entity, model or block. */
export function checkLocalNames(content: PackContent): Problem[] {
  return [
    ...undeclared(content, "behavior_pack/entities/", /\/(add|remove)\/component_groups\/\d+$/, "component group", [
      "component_groups",
    ]),
    ...undeclared(content, "resource_pack/", /\/scripts\/animate\/\d+(\/[^/]+)?$/, "animation", [
      "description",
      "animations",
    ]),
    ...content.select("resource_pack/entity/", /^[^/]+\/description$/).flatMap((looks) => missingBones(content, looks)),
    ...orphanBones(content),
    ...unknownBlockStates(content),
  ];
}
