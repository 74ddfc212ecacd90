import { arcadeFeature } from "./features/arcade/feature";
import { bedsFeature } from "./features/beds/feature";
import { bunkerFeature } from "./features/bunker/feature";
import { clockFeature } from "./features/clock/feature";
import { elevatorFeature } from "./features/elevator/feature";
import { journeyFeature } from "./features/journey/feature";
import { mazeChunksFeature } from "./features/maze-chunks/feature";
import { packsFeature } from "./features/packs/feature";
import { statusFeature } from "./features/status/feature";
import { startAddon } from "./runtime/host";

// prettier-ignore
startAddon([
  statusFeature,
  mazeChunksFeature,
  elevatorFeature,
  journeyFeature,
  clockFeature,
  bedsFeature,
  bunkerFeature,
  packsFeature,
  arcadeFeature,
]);
