import { boxContains, SIDES, type Position } from "../../scripts/core/base/coordinates";
import { seededRandom } from "../../scripts/core/base/random";
import { begin, step } from "../../scripts/core/games/story/rules";
import { StoryScene, type Damage } from "../../scripts/core/games/story/scene";
import { Sight } from "../../scripts/core/games/story/sight";
import { Plan } from "../../scripts/core/voxel/plan";
import { at, boardOf, door, hall, key, randomCells } from "./fixtures";

function drawn(scene: StoryScene) {
  const plan = new Plan(scene.bounds);
  scene.draw(plan);
  return plan;
}

test("every block that a step changes lies in the areas that it names for redrawing", () => {
  const events = [at(0, 1, "object", key("k")), at(1, 1, "protected", door("k")), at(2, 0, "message")];
  const missed: Position[] = [];
  let changed = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const board = boardOf(hall(3, 3, events, { cells: randomCells(3, 3, seed, 0.1) }));
    const scene = new StoryScene(new Sight(board, begin(board)));
    const random = seededRandom(seed);
    const check = (change: () => Damage) => {
      const before = drawn(scene);
      const damage = change();
      if (damage === "everything") return;
      const [after, { max }, areas] = [drawn(scene), scene.bounds, [...damage.doorways, ...damage.interiors]];
      for (let x = 0; x <= max.x; x++)
        for (let y = 0; y <= max.y; y++)
          for (let z = 0; z <= max.z; z++) {
            const [was, now] = [before, after].map((plan) => plan.blockAt(x, y, z)?.id ?? "minecraft:air");
            if (was === now) continue;
            changed++;
            if (!areas.some((area) => boxContains(area, { x, y, z }))) missed.push({ x, y, z });
          }
    };
    for (let move = 0; move < 25 && !scene.sight.state.ending; move++) {
      check(() => scene.advance(step(board, scene.sight.state, random.pick(SIDES), random)));
      if (random.chance(0.5)) check(() => scene.closeBehind());
    }
  }
  expect(changed).toBeGreaterThan(100);
  expect(missed).toEqual([]);
});
