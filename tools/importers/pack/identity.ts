import { createHash } from "node:crypto";
import { parse } from "node:path";
import { BEHAVIOR_PACK_UUID, type Version } from "../../build/manifests";

const MAX_SLUG = 40;
const VERSION_EPOCH = Date.UTC(2020, 0, 1);
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Safe as a file name and as part of a structure's id. A name that can't be kept whole gets a short hash. */
export function idFromFileName(file: string): string {
  const name = parse(file).name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const slug = name.replace(/[^a-z0-9_]+/g, "-").replace(/^[-_]+|-+$/g, "");
  if (slug !== "" && slug.length <= MAX_SLUG && !/[^\P{L}a-z]/u.test(name)) return slug;
  return `${slug.slice(0, MAX_SLUG) || "maze"}-${createHash("sha1").update(name).digest("hex").slice(0, 6)}`;
}

/** A name-based (version 5) UUID, so that importing a file again replaces its pack. */
export function packUuid(id: string, part: string): string {
  const namespace = Buffer.from(BEHAVIOR_PACK_UUID.replaceAll("-", ""), "hex");
  const bytes = createHash("sha1").update(namespace).update(`${id} ${part}`).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex", 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** Day, minute and millisecond: it rises with time, and each part fits in 16 bits. */
export function versionAt(time: number): Version {
  const since = Math.max(DAY, time - VERSION_EPOCH);
  return [Math.floor(since / DAY), Math.floor((since % DAY) / MINUTE), since % MINUTE];
}
