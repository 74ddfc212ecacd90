import * as v from "valibot";
import { bestRoute, isWalkable, startOf, tileAt, type Layout, type Level } from "./layout";

export const MAX_LEVELS = 30;
export const MAX_BOARD_SIDE = 64;
export const MAX_BUGS = 50;
export const MAX_SCORE = 1_000_000;
export const MAX_LAYOUT_NAME = 60;

const BASE_BUGS = 5;
const POINTS_PER_LEVEL = 300;

const whole = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const rowsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[wkSsrg]+$/), v.maxLength(MAX_BOARD_SIDE))),
  v.maxLength(MAX_BOARD_SIDE),
);
const levelSchema = v.object({ rows: rowsSchema, bugs: whole(0, MAX_BUGS), scoreToFinish: whole(1, MAX_SCORE) });
const layoutSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_LAYOUT_NAME)),
  levels: v.pipe(v.array(v.union([rowsSchema, levelSchema])), v.minLength(1), v.maxLength(MAX_LEVELS)),
});

/** The usual bugs and score for the level that follows these. */
export function usualLevel(rows: readonly string[], earlier: readonly Level[]): Level {
  const number = earlier.length + 1;
  const before = earlier.at(-1)?.scoreToFinish ?? 0;
  const usual = number * POINTS_PER_LEVEL;
  const scoreToFinish = usual > before ? usual : Math.min(before + POINTS_PER_LEVEL, MAX_SCORE);
  return { rows, bugs: BASE_BUGS + number, scoreToFinish };
}

/**
 * Checks a layout that reaches the game, built in or from a pack; undefined if it can't be played.
 * It pauses after each level, so that the game can spread it over ticks.
 */
export function* validateLayout(data: unknown): Generator<void, Layout | undefined> {
  const parsed = v.safeParse(layoutSchema, data);
  if (!parsed.success) return undefined;
  const levels: Level[] = [];
  for (const given of parsed.output.levels) {
    const level = Array.isArray(given) ? usualLevel(given, levels) : given;
    const even = level.rows.every((row) => row.length === level.rows[0]?.length);
    if (!even || !isWalkable(tileAt(level, startOf(level))) || bestRoute(level).length === 0) return undefined;
    levels.push(level);
    yield;
  }
  return { name: parsed.output.name, levels };
}
