import * as v from "valibot";
import { MAZE_DIMENSION } from "../../core/base/ids";
import type { RecordDeclaration } from "../../core/rules/saved-record";
import { WeatherType, world } from "../../engine/game";
import type { Context } from "../../runtime/feature";

const RAIN: RecordDeclaration<boolean> = { key: "rain", version: 1, schema: v.boolean(), initial: () => false };

/** Whether it rains in the maze dimension. Script cannot ask, so the last change is saved. */
export function followRain({ scope, store }: Context): () => boolean {
  const raining = store.worldOrInitial(RAIN);
  scope.on(world.afterEvents.weatherChange, ({ dimension, newWeather }) => {
    // The event may name a dimension without its namespace.
    if (dimension === MAZE_DIMENSION || MAZE_DIMENSION.endsWith(`:${dimension}`))
      raining.set(newWeather !== WeatherType.Clear);
  });
  return () => raining.value;
}
