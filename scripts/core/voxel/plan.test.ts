import fc from "fast-check";
import { box, boxVolume } from "../base/coordinates";
import { AIR, block } from "./block";
import { BlockGrid } from "./grid";
import { Plan } from "./plan";
import { sliceBox, writesOf } from "./writes";

const materials = [block("stone"), block("dirt"), AIR, block("oak_log", { pillar_axis: "x" })];
const coordinate = fc.integer({ min: -6, max: 6 });
const stroke = fc.record({
  single: fc.boolean(),
  corners: fc.tuple(coordinate, coordinate, coordinate, coordinate, coordinate, coordinate),
  material: fc.constantFrom(...materials),
});

test("the writes of a plan give what painting its strokes in order gives, and nothing outside its bounds", () => {
  const bounds = box(-4, -4, -4, 3, 3, 3);
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 25 }), (strokes) => {
      const plan = new Plan(bounds);
      const painted = new Map();
      const written = new Map();
      const paint = (cells, { min, max }, material) => {
        for (let x = min.x; x <= max.x; x++)
          for (let y = min.y; y <= max.y; y++)
            for (let z = min.z; z <= max.z; z++) cells.set(`${x},${y},${z}`, material);
      };
      for (const { single, corners, material } of strokes) {
        const [x, y, z] = corners;
        const area = single ? box(x, y, z, x, y, z) : box(...corners);
        if (single) plan.set(x, y, z, material);
        else plan.fillBox(area, material);
        paint(painted, area, material);
      }
      for (const key of painted.keys())
        if (key.split(",").some((value) => +value < -4 || +value > 3)) painted.delete(key);
      for (const write of writesOf(plan)) {
        for (const area of "box" in write ? [write.box] : write.positions.map((at) => ({ min: at, max: at })))
          paint(written, area, write.block);
      }
      const grid = new BlockGrid(bounds).apply(plan);
      const agrees = ([key, material]) => {
        const at = key.split(",").map(Number) as [number, number, number];
        return written.get(key) === material && plan.blockAt(...at) === material && grid.blockAt(...at) === material;
      };
      return written.size === painted.size && [...painted].every(agrees);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a box is sliced into pieces within the limit, lowest first, that add up to it", () => {
  const size = fc.integer({ min: 0, max: 40 });
  fc.assert(
    fc.property(size, size, size, fc.integer({ min: 20, max: 5000 }), (x, y, z, limit) => {
      const whole = box(-3, 5, -7, x - 3, y + 5, z - 7);
      const pieces = sliceBox(whole, limit);
      expect(Math.max(...pieces.map(boxVolume))).toBeLessThanOrEqual(limit);
      expect(pieces.reduce((sum, piece) => sum + boxVolume(piece), 0)).toBe(boxVolume(whole));
      expect(pieces.every((piece, index) => index === 0 || piece.min.y >= pieces[index - 1].min.y)).toBe(true);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test("equal blocks are one object, whatever the order of their states", () => {
  expect(block("lever", { open_bit: true, lever_direction: "west" })).toBe(
    block("lever", { lever_direction: "west", open_bit: true }),
  );
  expect(block("lever", { open_bit: true })).not.toBe(block("lever", { open_bit: false }));
});

test("a single block that is covered and then set again is written once", () => {
  const [stone, dirt] = materials;
  const plan = new Plan(box(-2, -2, -2, 2, 2, 2));
  plan.setAll(0, 0, 0, 0, 9, 0, stone);
  plan.set(0, 1, 0, dirt);
  plan.set(0, 1, 0, stone);
  plan.fill(0, 2, 0, 0, 2, 0, AIR);
  expect(plan.spotFills()).toEqual([{ block: stone, positions: [0, 1].map((y) => ({ x: 0, y, z: 0 })) }]);
  expect(plan.blockAt(0, 1, 0)).toBe(stone);
});
