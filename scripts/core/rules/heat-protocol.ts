import * as v from "valibot";
import { MAX_HEAT } from "./heat";

// Other add-ons ship copies of this file. Version 1 may gain message types and fields, but what it has never changes.

const PROTOCOL_VERSION = 1;
/** The script event that carries every message. */
export const HEAT_EVENT = "maze_escape:heat";
/** The scoreboard objective that shows each player's heat, rounded. Writing to it changes nothing. */
export const HEAT_OBJECTIVE = "maze_escape_heat";

const within = (name: string, max: number): v.GenericSchema<unknown, number> => {
  const problem = `${name} must be a number from 0 to ${max}`;
  return v.pipe(v.number(problem), v.minValue(0, problem), v.maxValue(max, problem));
};
const ITEM_PROBLEM = "item must be a full id, such as my_pack:straw_hat";
const item = v.pipe(
  v.string(ITEM_PROBLEM),
  v.maxLength(256, ITEM_PROBLEM),
  v.regex(/^[\w.-]+:[\w./-]+$/, ITEM_PROBLEM),
);

const messageSchema = v.variant(
  "type",
  [
    v.object({ type: v.literal("hello") }),
    v.object({ type: v.literal("factor"), item, value: within("a heat factor", 1) }),
    v.object({ type: v.literal("cooling"), item, value: within("a cooling value", MAX_HEAT) }),
    v.object({
      type: v.literal("set"),
      player: v.string("player must be an entity id"),
      value: within("heat", MAX_HEAT),
    }),
  ],
  "type must be hello, factor, cooling or set",
);

/** A pack says `hello` when it starts, and every pack answers by repeating its registrations. */
export type HeatMessage =
  { readonly type: "hello" } | Registration | { readonly type: "set"; readonly player: string; readonly value: number };

export interface Registration {
  readonly type: "factor" | "cooling";
  readonly item: string;
  readonly value: number;
}

export type Decoded = { readonly message: HeatMessage } | { readonly problem: string };

export function checkMessage(data: unknown): Decoded {
  const result = v.safeParse(messageSchema, data);
  return result.success ? { message: result.output } : { problem: result.issues[0].message };
}

export function encodeMessage(message: HeatMessage): string {
  return JSON.stringify({ v: PROTOCOL_VERSION, ...message });
}

export function decodeMessage(text: string): Decoded {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { problem: "it is not JSON" };
  }
  if (!v.is(v.object({ v: v.literal(PROTOCOL_VERSION) }), data)) return { problem: `v must be ${PROTOCOL_VERSION}` };
  return checkMessage(data);
}
