// Runs one scene, and prints its rows as JSON for main.ts.
import type { Scene } from "./row";
import { SCENES } from "./scene-list";

void (SCENES[process.argv[2] as string] as Scene)().then((rows) => console.log(JSON.stringify(rows)));
