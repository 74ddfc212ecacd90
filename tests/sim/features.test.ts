import { at, expectNoErrors, OPPOSITE_SWITCHES } from "../support";
import { probe } from "./probe";

const CUSTOM = "test:void";
const DIMENSION = {
  "dimensions/void.json": { "minecraft:dimension": { description: { identifier: CUSTOM }, components: {} } },
};

test("a filtered fill, a list fill and a query agree on the cells", () => {
  const { sim } = probe();
  const counts = sim.asScript((mc) => {
    const overworld = mc.world.getDimension("overworld");
    const box = new mc.BlockVolume(at(4, 62, 4), at(5, 65, 5));
    const filled = overworld.fillBlocks(box, "glass", { blockFilter: { includeTypes: ["air"] } });
    overworld.fillBlocks(new mc.ListBlockVolume([at(4, 62, 4)]), "glass");
    return [filled.getCapacity(), overworld.getBlocks(box, { includeTypes: ["minecraft:glass"] }).getCapacity()];
  });
  expect(counts).toEqual([8, 9]);
});

test("a pack's loot table splits an oversize count into stacks", () => {
  const entries = [{ type: "item", name: "ender_pearl", functions: [{ function: "set_count", count: 20 }] }];
  const { sim } = probe({ behavior: { "loot_tables/a/b.json": { pools: [{ rolls: 1, entries }] } } });
  const found = sim.asScript(({ world }) => {
    const loot = world.getLootTableManager();
    return [
      loot.getLootTable("a/c"),
      loot.generateLootFromTable(loot.getLootTable("a/b")!)!.map(({ amount }) => amount),
    ];
  });
  expect(found).toEqual([undefined, [16, 4]]);
});

test("a stack that a script holds is a copy, with its book and dye", () => {
  const { sim, player } = probe();
  sim.asScript((mc) => {
    const [book, boots] = [new mc.ItemStack("writable_book"), new mc.ItemStack("leather_boots")];
    book.getComponent("minecraft:book")!.setContents(["Day one"]);
    boots.getComponent("minecraft:dyeable")!.color = { red: 1, green: 0, blue: 0 };
    for (const stack of [book, boots]) mc.world.getAllPlayers()[0]!.addItem(stack);
    book.nameTag = "Changed afterwards";
  });
  expect(player.inventory.slice(0, 2)).toEqual([
    { typeId: "minecraft:writable_book", amount: 1, book: { pages: ["Day one"] } },
    { typeId: "minecraft:leather_boots", amount: 1, color: { red: 1, green: 0, blue: 0 } },
  ]);
});

test("a piston moves blocks before any script hears of it", () => {
  const { sim, ground, logged } = probe(
    `world.afterEvents.pistonActivate.subscribe(({ piston }) => console.log(piston.getAttachedBlocks().length));`,
  );
  ground.setBlock(at(3, 64, 0), "piston", { facing_direction: 1 });
  ground.fill(at(3, 65, 0), at(3, 66, 0), "stone");
  ground.powerPiston(at(3, 64, 0));
  expect([ground.topY(3, 0), logged()]).toEqual([67, []]);
  sim.run();
  expect(logged()).toEqual(["2"]);
});

test("a player rides a boat, and a parrot on the shoulder stops a change of dimension", () => {
  const { sim, player, ground } = probe({ behavior: DIMENSION });
  const boat = ground.spawn("boat", at(2, 64, 0.5));
  player.interact(boat);
  player.move(1);
  sim.run(40);
  expect([boat.location.z > 3, player.location.z]).toEqual([true, expect.closeTo(boat.location.z, 0)]);
  const parrot = ground.spawn("parrot", player.location);
  const travel = () =>
    sim.asScript(({ world }) => {
      const [steve] = world.getAllPlayers();
      steve!.getComponent("rideable")!.addRider(world.getEntity(parrot.id)!);
      steve!.teleport(at(0, 64, 0), { dimension: world.getDimension(CUSTOM) });
    });
  expect(travel).toThrow(/passengers/);
});

test("camera orders are dropped while a dimension loads", () => {
  const { sim, player } = probe({ behavior: DIMENSION });
  const setCamera = () => sim.asScript(({ world }) => world.getAllPlayers()[0]!.camera.setCamera("minecraft:free"));
  player.teleport(at(0, 300, 0), CUSTOM);
  setCamera();
  expect(player.camera).toBeUndefined();
  sim.run(20);
  setCamera();
  expect(player.camera?.preset).toBe("minecraft:free");
});

test("the switches change what a script sees", () => {
  const observe = (switches = {}) => {
    const { sim, player, ground } = probe({ behavior: DIMENSION }, { switches });
    ground.setBlock(at(0, 80, 0), "barrier");
    ground.fill(at(3, 64, 0), at(3, 64, 2), "iron_bars");
    player.move(0, 1);
    const seen = sim.asScript((mc) => {
      const [steve, overworld] = [mc.world.getAllPlayers()[0]!, mc.world.getDimension("overworld")];
      const free = steve.inputInfo.getMovementVector().x;
      steve.inputPermissions.setPermissionCategory(mc.InputPermissionCategory.Movement, false);
      void mc.world.tickingAreaManager.createTickingArea("a", {
        dimension: overworld,
        from: at(0, 0, 0),
        to: at(0, 0, 0),
      });
      mc.world.primitiveShapesManager.addText(new mc.TextPrimitive(at(0, 66, 2), "Hello"), overworld);
      const roof = overworld.getBlockFromRay(at(0.5, 66, 0.5), at(0, 1, 0))?.block.y;
      return [free, steve.inputInfo.getMovementVector().x, roof, overworld.getSkyLightLevel(at(0, 66, 0))];
    });
    sim.reload();
    seen.push(player.floatingTexts().length, player.collisionAt(3, 64, 1)[1]![2]);
    sim.restart();
    expectNoErrors(sim);
    return [...seen, sim.state.tickingAreas.length];
  };
  expect(observe()).toEqual([1, 1, 80, 15, 0, 7 / 16, 0]);
  expect(observe(OPPOSITE_SWITCHES)).toEqual([-1, 0, undefined, 0, 1, 0, 1]);
});
