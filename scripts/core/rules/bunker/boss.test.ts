import { damageDealtFactor, healthBar, phaseAt, toughness, ventTurn } from "./boss";

test("it takes 500 damage, plus 150 for each extra player up to 1,100", () => {
  expect([1, 2, 5, 9].map((fighters) => toughness(fighters, 1))).toEqual([500, 650, 1100, 1100]);
  expect(toughness(1, 2)).toBe(1000);
});

test("a vanilla warden's 30 and 10 become 14 and 8", () => {
  expect(30 * damageDealtFactor("melee", 1)).toBeCloseTo(14);
  expect(10 * damageDealtFactor("boom", 1)).toBeCloseTo(8);
});

test("husks come below two thirds, and vents below one third", () => {
  expect([1, 0.67, 0.66, 0.34, 0.33].map(phaseAt)).toEqual(["alone", "alone", "husks", "husks", "vents"]);
});

test("vents glow for 2 seconds before they burn, and take turns", () => {
  expect([0, 39, 40, 100, 300].map((ticks) => ventTurn(ticks, 3))).toEqual([
    { group: 0, burning: false },
    { group: 0, burning: false },
    { group: 0, burning: true },
    { group: 1, burning: false },
    { group: 0, burning: false },
  ]);
});

test("the bar is never empty while the boss lives", () => {
  expect(healthBar(0.001)).toMatch(/^§c\|§8\|{29}§r 1\/100$/);
});
