import type { World } from "@minecraft/server";

export type PropertyHolder = Pick<World, "getDynamicProperty" | "setDynamicProperty">;

/** A property holds 32,767 bytes; the text is made ASCII, so characters are bytes. */
const PART_LENGTH = 32_000;
const SPLIT_HEAD = /^@([ab])(\d+)$/;

function toAscii(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function partKeys(key: string, head: unknown): string[] {
  const match = typeof head === "string" ? SPLIT_HEAD.exec(head) : null;
  return match
    ? Array.from({ length: Math.min(Number(match[2]), 999) }, (_, index) => `${key}#${match[1]}${index}`)
    : [];
}

/** Undefined when nothing is stored. Throws when a part is missing or is not text. */
export function readJsonProperty(holder: PropertyHolder, key: string): string | undefined {
  const head = holder.getDynamicProperty(key);
  if (head === undefined) return undefined;
  const keys = partKeys(key, head);
  const parts = keys.length === 0 ? [head] : keys.map((partKey) => holder.getDynamicProperty(partKey));
  if (parts.some((part) => typeof part !== "string")) throw new Error("a part is missing or is not text");
  return parts.join("");
}

/** Whether text is short enough for one property, whatever its characters. */
export function fitsOneProperty(json: string | undefined): boolean {
  return (json?.length ?? 0) * "\\u0000".length <= PART_LENGTH;
}

/** Saves a read, when both the stored text and the new one pass {@link fitsOneProperty}. */
export function replaceShortProperty(holder: PropertyHolder, key: string, json: string): void {
  holder.setDynamicProperty(key, toAscii(json));
}

/** Long text is written in parts beside the old ones, and then the head is switched, so a stop never mixes the two. */
export function writeJsonProperty(holder: PropertyHolder, key: string, json: string | undefined): void {
  const oldHead = holder.getDynamicProperty(key);
  let head = json && toAscii(json);
  if (head !== undefined && head.length > PART_LENGTH) {
    const whole = head;
    head = `@${String(oldHead).startsWith("@a") ? "b" : "a"}${Math.ceil(whole.length / PART_LENGTH)}`;
    partKeys(key, head).forEach((partKey, index) => {
      holder.setDynamicProperty(partKey, whole.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH));
    });
  }
  if (head === oldHead) return;
  holder.setDynamicProperty(key, head);
  for (const partKey of partKeys(key, oldHead)) holder.setDynamicProperty(partKey, undefined);
}
