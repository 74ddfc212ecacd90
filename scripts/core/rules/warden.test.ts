import { scaledBlow } from "./warden";

const DIAMOND = { points: 20, toughness: 8 };

test("toughness counts: through diamond, 30 lands as 15, and a blow of 8 as 2.24", () => {
  expect(scaledBlow(15, 8 / 30, DIAMOND, "Normal")).toBeCloseTo(2.24);
});

test("what enchantments took off stays off", () => {
  expect(scaledBlow(15 / 2, 8 / 30, DIAMOND, "Normal")).toBeCloseTo(2.24 / 2);
});

test("a blow that is reported before difficulty and armour is only scaled", () => {
  expect(scaledBlow(30, 8 / 30, DIAMOND, "Hard")).toBeCloseTo(8);
});
