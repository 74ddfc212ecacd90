import { offset, standIn } from "./scene";

test("a pillager patrol is turned away from the maze, and left alone at home", () => {
  const { sim, maze, start } = standIn("glade");
  const inside = maze.spawn("pillager", offset(start, -8, 0, 0));
  sim.run(2);
  expect(inside.isValid).toBe(false);

  const { location } = sim.join("Alex");
  sim.run(20);
  const atHome = sim.overworld.spawn("pillager", offset(location, 8, 0, 0));
  sim.run(2);
  expect(atHome.isValid).toBe(true);
});
