import { atLeast, atMost, formatRow } from "./row";
import { quantile } from "./statistics";

test("a row is judged before it is rounded, and a figure that is missing never meets its target", () => {
  expect(atMost("calls", 13.00001, 13)).toMatchObject({ value: 13, met: false });
  expect([atMost("calls", 13, 13).met, atLeast("speed", 3, 3).met, atLeast("speed", 2.99, 3).met]).toEqual([
    true,
    true,
    false,
  ]);
  expect([atMost("share", quantile([], 0.99), 20).met, atLeast("speed", NaN, 3).met]).toEqual([false, false]);
  expect(formatRow(atLeast("speed", 2.5, 3, "x"))).toMatch(/2\.5 x +MISSED +at least 3$/);
});

test("a quantile is one of the values, by nearest rank", () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([0, 0.5, 0.99, 1].map((share) => quantile(values, share))).toEqual([1, 100, 198, 200]);
});
