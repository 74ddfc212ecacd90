import { StepReader } from "./step-reader";

/** Walks east as the game does for each `#`, and coasts for each `.`. */
function steps(reader: StepReader, keys: string): string[] {
  let [east, speed] = [0, 0];
  return [...keys].flatMap((key) => {
    speed = speed * 0.546 + (key === "#" ? 0.098 : 0);
    east += speed;
    const { step, recentre } = reader.read(east, 0);
    if (recentre) [east, speed] = [0, 0];
    return step ?? [];
  });
}

test.each(["#", "##", "####"])("a tap of %s makes one step", (tap) => {
  expect(steps(new StepReader(6), `${tap}........`)).toEqual(["right"]);
});

test("a held key repeats only if asked to", () => {
  expect(steps(new StepReader(), "#".repeat(20))).toHaveLength(1);
  expect(steps(new StepReader(6), "#".repeat(20))).toHaveLength(4);
});

test("after awaitRelease, a held key counts only once pressed again", () => {
  const reader = new StepReader(6);
  reader.awaitRelease();
  expect(steps(reader, "#".repeat(20))).toEqual([]);
  expect(steps(reader, "....##")).toEqual(["right"]);
});
