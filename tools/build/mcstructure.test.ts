import { read } from "nbtify";
import { box } from "../../scripts/core/base/coordinates";
import { block } from "../../scripts/core/voxel/block";
import { Plan } from "../../scripts/core/voxel/plan";
import { structureBytes } from "./mcstructure";

const readBack = async (bytes: Uint8Array) => (await read<any>(bytes, { endian: "little", compression: null })).data;

function lanternOnFloor() {
  const plan = new Plan(box(10, 5, -3, 11, 7, 0));
  plan.fill(10, 5, -3, 11, 5, 0, block("stone"));
  plan.set(11, 6, -1, block("lantern"));
  return plan;
}

test("a second NBT reader finds each block at its index, with every state", async () => {
  const { size, structure, format_version } = await readBack(structureBytes(lanternOnFloor()));
  const [blocks, liquids] = structure.block_indices.map((layer: unknown[]) => layer.map(Number));
  const palette = structure.palette.default.block_palette;
  expect([Number(format_version), size.map(Number)]).toEqual([1, [2, 3, 4]]);
  expect(blocks.map((entry: number) => palette[entry].name[10]).join("")).toBe("ssssaaaaaaaassssaalaaaaa");
  expect(liquids).toEqual(new Array(24).fill(-1));
  expect(Object.prototype.toString.call(palette[2].states.hanging)).toBe("[object Int8]");
});

test("refuses what the game would not load", () => {
  expect(() => structureBytes(new Plan(box(0, 0, 0, 64, 0, 0)))).toThrow(/65 x 1 x 1/);
  const plan = lanternOnFloor();
  plan.set(10, 6, 0, block("oak_stairs", { weirdo_direction: 9 }));
  expect(() => structureBytes(plan)).toThrow(/weirdo_direction/);
});
