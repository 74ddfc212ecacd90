import { createQuickJsRuntime, expectNoErrors, type QuickJsRuntime } from "../support";
import { probe } from "./probe";

let quickJs: QuickJsRuntime;
beforeAll(async () => void (quickJs = await createQuickJsRuntime()));

const onLoad = (body: string) => `world.afterEvents.worldLoad.subscribe(async () => { ${body} });`;

describe.each(["V8", "QuickJS"])("in %s", (engine) => {
  const run = (script: string) => probe(script, { runtime: engine === "QuickJS" ? quickJs : undefined });

  test("the globals that the game lacks are absent", () => {
    const names = "Intl TextEncoder structuredClone setTimeout queueMicrotask performance atob process Buffer".split(
      " ",
    );
    const { logged } = run(`console.log(${names.map((name) => `typeof ${name}`).join()}, typeof globalThis.eval);`);
    expect(logged()[0]!.split(" ")).toEqual(Array(names.length + 1).fill("undefined"));
  });

  test("world access throws at the top level, and the load fails with it", () => {
    const { sim, logged } = run(`world.getDimension("overworld"); console.log("loaded");`);
    expect(logged()).toEqual([]);
    expect(sim.errors).toMatchObject([
      { kind: "uncaught", message: expect.stringMatching(/getDimension.*privileges/) },
    ]);
  });

  test("a before-event may cancel and write properties, but not change the world", () => {
    const { sim, player, logged } = run(`world.beforeEvents.playerBreakBlock.subscribe((event) => {
      event.cancel = true;
      world.setDynamicProperty("seen", event.block.location);
      for (const change of [() => event.block.setType("stone"), () => (event.player.nameTag = "x")]) {
        try { change(); } catch (error) { console.log(error.name); }
      }
    });`);
    expect(player.breakBlock({ x: 1, y: 63, z: 0 })).toBe(false);
    expect(logged()).toEqual(["ReferenceError", "ReferenceError"]);
    expect(sim.properties()).toEqual({ seen: { x: 1, y: 63, z: 0 } });
  });

  test("timers, jobs and promises run on their ticks", () => {
    const { sim, logged } = run(
      onLoad(`
      const say = (what) => console.log(what, system.currentTick);
      system.run(() => { say("run"); system.run(() => say("nested")); });
      const interval = system.runInterval(() => { say("interval"); system.clearRun(interval); }, 4);
      system.runJob((function* () { yield; say("job"); })());
      await Promise.all([system.waitTicks(3), Promise.resolve().finally(() => say("finally"))]);
      say("waited");`),
    );
    expect(logged()).toEqual(["finally 1", "run 1", "job 1", "nested 2", "waited 4", "interval 5"]);
    expectNoErrors(sim);
  });

  test("engine errors and objects keep their classes and identity", () => {
    const { logged } = run(`world.afterEvents.playerSpawn.subscribe(({ player }) => {
      console.log(player instanceof mc.Player, player instanceof mc.Entity, player === world.getAllPlayers()[0]);
      console.log([...new mc.BlockVolume({ x: 0, y: 0, z: 0 }, { x: 1, y: 0, z: 0 }).getBlockLocationIterator()].length);
      try { player.dimension.setBlockType({ x: 900, y: 0, z: 0 }, "stone"); }
      catch (error) { console.log(error instanceof mc.LocationInUnloadedChunkError, error instanceof Error); }
    });`);
    expect(logged()).toEqual(["true true true", "2", "true true"]);
  });

  test("a script filters an explosion", () => {
    const { ground } = run(`world.beforeEvents.explosion.subscribe((event) =>
      event.setImpactedBlocks(event.getImpactedBlocks().filter((block) => block.x !== 20)));`);
    ground.explode({ x: 20.5, y: 64, z: 0.5 }, 4);
    expect([20, 21].map((x) => ground.blockAt(x, 63, 0).id)).toEqual(["minecraft:grass_block", "minecraft:air"]);
  });

  test("a form answers, comes back busy, and rejects on logout", () => {
    const { sim, player, logged } = run(`system.afterEvents.scriptEventReceive.subscribe(() =>
      new ui.ActionFormData().button("Yes").button("No").show(world.getAllPlayers()[0]).then(
        (answer) => console.log(answer.selection ?? answer.cancelationReason), (error) => console.log(error.reason)));`);
    const acts = [() => player.choose("No"), () => player.choose(99), () => player.closeForm(), () => player.logOut()];
    for (const act of [() => player.setBusy(false), ...acts]) {
      player.setBusy(logged().length === 0);
      sim.console("scriptevent test:show");
      sim.run(2);
      act();
      sim.run();
    }
    expect(logged()).toEqual(["UserBusy", "1", "99", "UserClosed", "PlayerQuit"]);
  });
});

test("both engines draw the same random numbers and read the same clock", () => {
  const script = onLoad(`await system.waitTicks(2); console.log(Math.random(), Date.now(), new Date().getTime());`);
  const [v8, quick, other] = [{}, { runtime: quickJs }, { seed: 2 }].map((options) => probe(script, options).logged());
  expect(v8).toHaveLength(1);
  expect(quick).toEqual(v8);
  expect(other).not.toEqual(v8);
});

test("V8 records uncaught errors, unhandled rejections and console errors, but not handled ones", () => {
  const { sim } = probe(
    onLoad(`
    system.run(() => { throw new Error("thrown"); });
    console.error("logged");
    Promise.reject(new Error("handled")).catch(() => {});
    await system.waitTicks(1);
    throw new Error("rejected");`),
  );
  expect(sim.errors.map(({ kind, message }) => `${kind} ${message}`)).toEqual([
    "console.error logged",
    "uncaught Error: thrown",
    "unhandled rejection Error: rejected",
  ]);
});

test("QuickJS counts the same work twice, and its heap stays flat over many callbacks", async () => {
  const script = `const again = () => { const kept = new Array(200).fill(world.getDimension("overworld").getBlock({ x: 0, y: 0, z: 0 }));
    system.run(() => { for (let i = 0; i < 500; i++) kept[i % 200] = i; again(); }); };${onLoad("again();")}`;
  const works = [];
  for (const runtime of [await createQuickJsRuntime(), await createQuickJsRuntime()]) {
    const { sim } = probe(script, { runtime });
    const before = runtime.heapBytes();
    sim.run(500);
    expect(runtime.heapBytes() - before).toBeLessThan(20_000);
    works.push(runtime.work);
    sim.dispose();
    expect(runtime.heapBytes()).toBe(0);
  }
  expect(works[0]).toBeGreaterThan(20);
  expect(works[1]).toBe(works[0]);
});

test("QuickJS reports runaway recursion", () => {
  const { sim } = probe(`const down = () => down() + 1; down();`, { runtime: quickJs });
  expect(sim.errors[0]!.message).toMatch(/stack overflow/);
});

test("QuickJS can let script time move the clock", async () => {
  const script = onLoad(`const start = Date.now(); for (let i = 0; i < 1e6; i++); console.log(Date.now() > start);`);
  const timed = await createQuickJsRuntime({ scriptTimeMovesClock: true });
  expect([quickJs, timed].flatMap((runtime) => probe(script, { runtime }).logged())).toEqual(["false", "true"]);
});
