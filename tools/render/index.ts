// import { renderMap, renderView } from "../render";
// const grid = new BlockGrid(box(-32, 40, -32, 31, 100, 31)).apply(plan);
// const camera = { at: { x: 0.5, y: 50.6, z: 20 }, lookAt: { x: 0, y: 52, z: 0 } }; // or yaw and pitch
// writeFileSync("view.png", renderView(grid, camera, { width: 640, height: 360, sky: "day", cutAbove: 60 }));
// writeFileSync("map.png", renderMap(grid, grid.bounds, { scale: 4 }));

export type { Camera } from "./camera";
export type { EntityBox } from "./entities";
export { renderMap, type MapMarker, type MapOptions } from "./map";
export type { BlockSource } from "./block-looks";
export { SKY_NAMES, type SkyName } from "./sky";
export { renderView, type ViewOptions } from "./view";
