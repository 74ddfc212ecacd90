// Run once for a release: `npm run fixture`. A world that has been released is never written again.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { version } from "../../package.json";
import { exitWay, symbolRooms } from "../../scripts/core/worldgen/maze/queries";
import { surfaceY } from "../../scripts/core/worldgen/scorch/scorch";
import { bunkerSite } from "../../scripts/core/worldgen/sites";
import { buildAddon } from "../../tools/build/addon";
import { Simulator } from "../../tools/sim";
import { atConsole, MAZE, OVERWORLD, standInGlade, standingElevator } from "../support/journey";
import { specOf } from "../support/world-spec";
import { observe, type ReleasedWorld } from "./released-world";

function play(sim: Simulator): void {
  const player = sim.join("Ada");
  standingElevator(sim);
  for (const setting of ["separateInventories true", "nightMinutes 7"]) atConsole(sim, `mazeescape config ${setting}`);
  player.give({
    typeId: "minecraft:red_shulker_box",
    amount: 1,
    nameTag: "Home",
    opaque: { contents: [{ typeId: "minecraft:emerald", amount: 9 }] },
  });
  Object.assign(player.body.data, { level: 12, spawnPoint: { x: -9, y: 64, z: 3, dimension: OVERWORLD } });
  standInGlade(sim, player);
  sim.dimension(MAZE).fill({ x: 4, y: 49, z: 16 }, { x: 6, y: 51, z: 18 }, "minecraft:gold_block");
  // It waits for a regeneration, so a later release must not let it reshape this maze.
  atConsole(sim, "mazeescape config rings 3");
  for (const action of ["shift", "shift", "shift"]) atConsole(sim, `mazeescape ${action}`, 300);
  atConsole(sim, "mazeescape tp rune 2 Ada", 200);
  atConsole(sim, "mazeescape exit open", 20);
  atConsole(sim, "mazeescape bunker open", 20);
  atConsole(sim, "mazeescape infection 2 Ada", 120);
  atConsole(sim, "mazeescape heat 700 Ada", 20);
  player.logOut();
  sim.run(120);
}

async function main(): Promise<void> {
  const file = join(__dirname, "worlds", `${version}.json.gz`);
  if (existsSync(file)) throw new Error(`${file} exists. Raise the version first.`);
  const packs = [(await buildAddon()).bytes];
  const sim = new Simulator({ packs });
  play(sim);
  const saved = JSON.parse(JSON.stringify(sim.save()));
  const spec = specOf(1);
  const whole = ({ x, z }, y) => ({ x: Math.floor(x), y, z: Math.floor(z) });
  const inDesert = (x, z) => whole({ x, z }, surfaceY(spec, x, z) + 1);
  const unvisited = {
    ring1: whole({ x: 138, z: 10 }, 49),
    ring4: whole({ x: 538, z: 22 }, 49),
    symbolRoom: whole(symbolRooms(spec)[6].standing, 49),
    exit: whole(exitWay(spec).standing, 49),
    city: inDesert(1184, -1184),
    mesa: inDesert(1460, -952),
    bunker: whole(bunkerSite(spec), 70),
  };
  const world: ReleasedWorld = {
    saved,
    unvisited,
    observed: observe(new Simulator({ packs, saved: structuredClone(saved) }), unvisited),
  };
  if (sim.errors.length > 0) throw new Error(sim.errors[0].message);
  writeFileSync(file, gzipSync(JSON.stringify(world), { level: 9 }));
  console.log(file, JSON.stringify(world.observed, undefined, 1));
}

void main();
