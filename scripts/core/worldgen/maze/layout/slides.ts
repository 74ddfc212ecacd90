import type { Random } from "../../../base/random";
import { EDGE_COUNT, edgeAlong } from "./edges";
import type { Passages } from "./passages";

/** One wall's move to the next edge on its line. */
export interface Slide {
  readonly from: number;
  readonly to: number;
}

/** Every move between two neighbouring edges that are both free to change. */
export function possibleSlides(movable: readonly number[]): Slide[] {
  const isMovable = new Set(movable);
  const slides: Slide[] = [];
  for (const edge of movable) {
    const next = edgeAlong(edge, 1);
    if (isMovable.has(next)) slides.push({ from: edge, to: next }, { from: next, to: edge });
  }
  return slides;
}

/**
 * Chooses one night's slides and applies them to `passages`. A slide is kept only if there is still a way around the
 * wall in its new place, so a connected sector stays connected. No edge changes twice in a night, and a wall goes
 * back where it was the night before only when nothing else can move.
 */
export function slideWalls(
  passages: Passages,
  possible: readonly Slide[],
  count: number,
  lastNight: readonly Slide[],
  random: Random,
): Slide[] {
  const slides: Slide[] = [];
  const changed = new Uint8Array(EDGE_COUNT);
  const cameFrom = new Int16Array(EDGE_COUNT).fill(-1);
  for (const { from, to } of lastNight) cameFrom[to] = from;
  const candidates = random.shuffled(possible.filter(({ from, to }) => passages.isOpen(to) && !passages.isOpen(from)));
  for (const mayGoBack of [false, true]) {
    for (const slide of candidates) {
      if (slides.length === count) return slides;
      const { from, to } = slide;
      if (changed[from] || changed[to] || (!mayGoBack && cameFrom[from] === to)) continue;
      passages.toggle(from);
      passages.toggle(to);
      if (passages.hasWayAround(to)) {
        changed[from] = changed[to] = 1;
        slides.push(slide);
      } else {
        passages.toggle(from);
        passages.toggle(to);
      }
    }
  }
  return slides;
}
