export type { BlockSource } from "./block-looks";
export { renderMap } from "./map";
export { SKY_NAMES, type SkyName } from "./sky";
export { isBuried, renderView } from "./view";
