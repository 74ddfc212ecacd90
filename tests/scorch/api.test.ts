import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { zipSync } from "fflate";
import { addonBytes, expectNoErrors, Simulator } from "../support";
import { InTheScorch } from "./in-the-scorch";

const EXAMPLE = join(__dirname, "../../examples/desert-gear");

/** The example's pack; with `script`, a second pack that runs it. */
function examplePack(script?: string): Uint8Array {
  const resolveDir = join(EXAMPLE, "src");
  const contents = script ?? readFileSync(join(resolveDir, "main.ts"), "utf8");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir, loader: "ts" },
    alias: { "maze-escape/api": join(__dirname, "../../scripts/api/index.ts") },
    external: ["@minecraft/server"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const paths = script ? [] : readdirSync(join(EXAMPLE, "pack/items")).map((name) => `items/${name}`);
  const manifest = JSON.parse(readFileSync(join(EXAMPLE, "pack/manifest.json"), "utf8"));
  if (script) manifest.header.uuid = "00000000-0000-4000-8000-000000000001";
  return zipSync({
    ...Object.fromEntries(paths.map((path) => [path, new Uint8Array(readFileSync(join(EXAMPLE, "pack", path)))])),
    "manifest.json": new Uint8Array(Buffer.from(JSON.stringify(manifest))),
    "scripts/main.js": new Uint8Array(outputFiles[0]!.contents),
  });
}

function thermometer(sim: Simulator): string {
  sim.console("scriptevent desert_gear:thermometer");
  sim.run(2);
  return sim.player("Steve").chat.at(-1)!.text;
}

test.each(["after", "before"])("the example, loaded %s Maze Escape, protects, cools, reads and sets", (order) => {
  const scorch = new InTheScorch(
    order === "after" ? { packs: [examplePack()] } : { addon: examplePack(), packs: [addonBytes()] },
  );
  const { sim, player } = scorch;
  scorch.wear("minecraft:golden_helmet");
  expect(scorch.heatChange(10)).toBe(4);
  sim.reload();
  scorch.wait(1);
  expect(scorch.heatChange(10)).toBe(4);
  scorch.wear("desert_gear:sun_cloak");
  expect(scorch.heatChange(8)).toBe(2);

  scorch.type("heat 400");
  scorch.consume("desert_gear:sorbet");
  scorch.consume("minecraft:carrot");
  expect(Math.abs(scorch.heat() - 275)).toBeLessThanOrEqual(1);

  player.give("maze_escape:iced_tea");
  player.hold("maze_escape:iced_tea");
  scorch.type("heat 300");
  expect(thermometer(sim)).toBe("Heat 300, sun factor 0.25, cooling in hand 200.");

  player.give("minecraft:snowball");
  scorch.type("heat 300");
  player.useItem("minecraft:snowball");
  sim.run(3);
  expect(player.chat.at(-1)!.text).toBe("Brr. Your heat is now 240.");
  expect(scorch.heat()).toBe(240);
  expect(thermometer(sim)).toMatch(/^Heat 24[01],/);
  expectNoErrors(sim);
});

test("the example runs without Maze Escape", () => {
  const sim = new Simulator({ packs: [examplePack()] });
  sim.join("Steve");
  expect(thermometer(sim)).toBe("Heat 0, sun factor 1, cooling in hand 0.");
  expectNoErrors(sim);
});

test("packs see each other's registrations, and a bad argument throws", () => {
  const other = examplePack(`
    import { ItemStack, system, world } from "@minecraft/server";
    import { MazeTags, ScorchHeat } from "maze-escape/api";
    system.runTimeout(() => {
      const [player] = world.getAllPlayers();
      player.sendMessage(MazeTags.COOLING_SMALL + " " + ScorchHeat.cooling(new ItemStack("minecraft:carrot")));
      for (const misuse of [() => ScorchHeat.registerProtection("a:hat", 2), () => ScorchHeat.registerCooling("tea", 1), () => ScorchHeat.set(player, NaN)]) {
        try { misuse(); } catch (error) { player.sendMessage(String(error)); }
      }
    }, 60);`);
  const sim = new Simulator({ packs: [examplePack(), other] });
  const player = sim.join("Steve");
  sim.run(60);
  expect(player.chat.map(({ text }) => text)).toEqual([
    "maze_escape:cooling_small 25",
    "RangeError: Maze Escape API: a heat factor must be a number from 0 to 1.",
    "RangeError: Maze Escape API: item must be a full id, such as my_pack:straw_hat.",
    "RangeError: Maze Escape API: heat must be a number from 0 to 720.",
  ]);
});

test("bad messages are refused and logged", () => {
  const scorch = new InTheScorch();
  const { sim, player } = scorch;
  const messages = [
    "hot",
    `{"v":2,"type":"set","player":"${player.id}","value":500}`,
    `{"v":1,"type":"set","player":"${player.id}","value":9000}`,
    '{"v":1,"type":"set","player":"0","value":500}',
  ];
  for (const message of messages) sim.console(`scriptevent maze_escape:heat ${message}`);
  sim.run(2);
  expect(JSON.stringify(sim.log).match(/refused a maze_escape:heat message \(.*?\)/g)).toEqual(
    ["it is not JSON", "v must be 1", "heat must be a number from 0 to 720", "that player is not online"].map(
      (problem) => expect.stringContaining(problem),
    ),
  );
  expect(scorch.heat()).toBeLessThan(10);
  expectNoErrors(sim);
});
