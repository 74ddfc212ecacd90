import type { Board } from "../board";
import type { StoryEvent } from "../model";
import { noBits, setBit } from "../state";

/** Which events a search must keep track of. One that can't change the route is not worth a second state. */
export interface Relevance {
  /** A number for each object type and attack name that some door asks for. */
  readonly objectKeys: ReadonlyMap<string, number>;
  readonly attackKeys: ReadonlyMap<string, number>;
  /** Events, by bit, whose being spent changes where the hero can go. */
  readonly route: Uint16Array;
  /** Those, and the events that change hp. */
  readonly routeAndHealth: Uint16Array;
  /** 1 for a cell whose event the rules must play; any other can be walked over as if it were empty. */
  readonly eventful: Uint8Array;
}

export function relevanceOf(board: Board): Relevance {
  const { events, rows, cols } = board.maze;
  const objectKeys = new Map<string, number>();
  const attackKeys = new Map<string, number>();
  const destinations = new Set<number | undefined>();
  const number = (keys: Map<string, number>, name: string | undefined): void => {
    if (name !== undefined && !keys.has(name)) keys.set(name, objectKeys.size + attackKeys.size);
  };
  for (const event of events) {
    if (event.type === "move") destinations.add(event.to);
    if (event.type !== "protected") continue;
    number(objectKeys, event.needsObject);
    number(attackKeys, event.needsAttack);
  }
  const hasDoors = objectKeys.size + attackKeys.size > 0;
  const keysCanBeLost = hasDoors && events.some(({ type }) => type === "mutate");

  const changesRoute = (event: StoryEvent): boolean => {
    switch (event.type) {
      case "move":
      case "win":
      case "over":
        return true;
      case "mutate":
        return hasDoors;
      case "object":
        return event.object.type !== undefined && objectKeys.has(event.object.type);
      case "learn":
        return attackKeys.has(event.attack.name);
      // A door that was opened with a key that is still held is no different from one that is still shut.
      case "protected":
        return keysCanBeLost || destinations.has(event.cell);
      default:
        return false;
    }
  };

  const route = noBits(events.length);
  const routeAndHealth = noBits(events.length);
  const eventful = new Uint8Array(rows * cols);
  for (const [cell, index] of board.placed) {
    const all = board.withRewards(index);
    const forRoute = all.some(changesRoute);
    const tracked = forRoute || all.some(({ type }) => type === "metrix" || type === "mutate");
    if (forRoute) setBit(route, index);
    if (tracked) setBit(routeAndHealth, index);
    if (tracked || all.some(({ type }) => type === "protected" || type === "fight")) eventful[cell] = 1;
  }
  return { objectKeys, attackKeys, route, routeAndHealth, eventful };
}
