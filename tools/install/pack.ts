import { parse } from "jsonc-parser";
import * as v from "valibot";
import type { Version } from "../build/manifests";
import { bytesText, type Files } from "../build/zip";

export type PackKind = "behavior" | "resource";

export interface PackIdentity {
  readonly kind: PackKind;
  readonly uuid: string;
  readonly version: Version;
}

export interface Pack extends PackIdentity {
  /** Names its folder, when the server does not have it yet. */
  readonly name: string;
  readonly files: Files;
}

const part = v.pipe(v.number(), v.integer());
const VersionText = v.pipe(
  v.string(),
  v.transform((text) => text.split(/[.+-]/, 3).map(Number)),
);
const Manifest = v.object({
  header: v.object({
    uuid: v.pipe(v.string(), v.uuid(), v.toLowerCase()),
    version: v.pipe(v.union([VersionText, v.array(v.number())]), v.tuple([part, part, part])),
  }),
  modules: v.array(v.object({ type: v.string() })),
});

/** Undefined for anything but the manifest of a behaviour or resource pack. */
export function identify(manifest: Uint8Array): PackIdentity | undefined {
  const parsed = v.safeParse(Manifest, parse(bytesText(manifest)));
  if (!parsed.success) return undefined;
  const { header, modules } = parsed.output;
  if (modules.some(({ type }) => type === "resources")) return { ...header, kind: "resource" };
  return modules.some(({ type }) => type === "data" || type === "script") ? { ...header, kind: "behavior" } : undefined;
}

export function isNewer(version: Version, than: Version): boolean {
  return (version[0] - than[0] || version[1] - than[1] || version[2] - than[2]) > 0;
}
