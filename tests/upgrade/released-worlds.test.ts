import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { boot, expectNoErrors } from "../support";
import { observe, type ReleasedWorld } from "./released-world";

const FOLDER = join(__dirname, "worlds");

// When this fails, the add-on has broken a saved world. Mend the add-on with a migration or a generator version.
test.each(readdirSync(FOLDER))("the world %s opens whole, and its maze goes on with the same blocks", (file) => {
  const world: ReleasedWorld = JSON.parse(gunzipSync(readFileSync(join(FOLDER, file))).toString());
  // Another world seed, so that only the saved spec can give the same maze.
  const sim = boot({ saved: world.saved, seed: 999 });
  expect(observe(sim, world.unvisited)).toEqual(world.observed);
  expectNoErrors(sim);
});
