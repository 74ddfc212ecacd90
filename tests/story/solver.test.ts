import { SIDES } from "../../scripts/core/base/coordinates";
import { seededRandom } from "../../scripts/core/base/random";
import { Board } from "../../scripts/core/games/story/board";
import { begin, fightRound, step } from "../../scripts/core/games/story/rules";
import { playthrough, settle } from "../../scripts/core/games/story/solver/playthrough";
import { solve } from "../../scripts/core/games/story/solver/solve";
import { Findings } from "../../tools/importers/findings";
import { readStory } from "../../tools/importers/story-json";
import { at, boardOf, check, door, foe, hall, hp, key, randomCells, reward, riddle, to } from "./fixtures";

test.each([
  [
    "a key off the way",
    hall(2, 3, [at(1, 0, "object", key("k")), at(1, 1, "over"), at(0, 2, "protected", door("k"))]),
    5,
  ],
  ["a free teleport", hall(1, 9, [at(0, 1, "move", to(0, 7))]), 2],
  ["a trap that must be sprung first", hall(1, 4, [at(0, 2, "move", to(0, 0))]), 5],
  ["a potion before a pit", hall(2, 3, [at(1, 0, "metrix", hp(1)), at(1, 1, "over"), at(0, 2, "metrix", hp(-100))]), 5],
  [
    "a spring to drink from three times",
    hall(1, 4, [at(0, 1, "metrix", { ...hp(1), once: 0 }), at(0, 2, "metrix", hp(-102))]),
    7,
  ],
])("counts %s", (_, story, steps) => {
  expect(check(story)).toMatchObject({ steps, shortest: true, errors: "" });
});

test.each([
  [hall(1, 2, [], { cells: [["r", ""]] }), /walls cut off the start/],
  [
    hall(1, 4, [at(0, 1, "protected", door("k")), at(0, 2, "object", key("k"))]),
    /door at row 0, column 1 needs an object of type "k"/,
  ],
  [hall(1, 3, [at(0, 1, "metrix", hp(-100))]), /runs out of hp/],
  [hall(1, 3, [at(0, 1, "over")]), /"over"/],
])("says why a maze can't be won: %#", (story, reason) => {
  expect(check(story)).toMatchObject({ solvable: false, errors: expect.stringMatching(reason) });
});

/** Breadth first over whole states, with none of the solver's short cuts. */
function bruteForce(board: Board): number | undefined {
  const queue = [settle(board, begin(board)).at(-1)!.state];
  const seen = new Set<string>();
  for (const state of queue) {
    if (state.ending?.won) return state.steps;
    for (const side of state.ending ? [] : SIDES) {
      const next = settle(board, step(board, state, side)).at(-1)!.state;
      const identity = [
        next.cell,
        next.hero.hp,
        next.spent,
        next.hero.objects.map(({ type }) => type).sort(),
        next.ending?.won,
      ].join("|");
      if (seen.size < seen.add(identity).size) queue.push(next);
    }
  }
  return undefined;
}

test("agrees with a brute-force search on random mazes", () => {
  const verdicts = new Set<string>();
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed);
    const place = () => [random.int(0, 2), random.int(0, 3)] as const;
    const kinds = (): [string, object][] => [
      ["object", key(random.pick(["a", "b"]))],
      ["protected", door(random.pick(["a", "b"]))],
      ["metrix", hp(random.pick([-60, -100, 30]))],
      ["metrix", { ...hp(-40), once: 0 }],
      ["move", { ...to(...place()), once: random.int(0, 1) }],
      ["mutate", { hero: { hp: 50, objects: [] } }],
      ["question", { ...riddle("x"), rewards: [reward("object", key("a"))] }],
      ["fight", { ...foe(10, 1), rewards: [reward("move", to(...place()))] }],
    ];
    const events = Array.from({ length: 7 }, () => at(...place(), ...random.pick(kinds())));
    const { maze, steps, solvable } = check({
      ...hall(3, 4),
      cells: randomCells(3, 4, seed, 0.15),
      events: [...events, ...hall(3, 4).events],
    });
    if (!maze) continue;
    expect([seed, steps ?? undefined]).toEqual([seed, bruteForce(new Board(maze))]);
    verdicts.add(String(solvable));
  }
  expect([...verdicts].sort()).toEqual(["false", "true"]);
});

test("survival is the share of real games that are won, with fixed damage after a fight", () => {
  const story = hall(1, 5, [
    at(0, 1, "fight", foe(70, 0, 30)),
    at(0, 2, "metrix", hp(-20)),
    at(0, 3, "fight", { ...foe(50, 10, 25), whoplays: "opponent" }),
  ]);
  const board = boardOf(story);
  const random = seededRandom(5);
  let wins = 0;
  for (let round = 0; round < 3000; round++) {
    let { state } = begin(board);
    while (!state.ending) ({ state } = state.prompt ? fightRound(board, state, random) : step(board, state, "east"));
    wins += Number(state.ending.won);
  }
  const { survival } = check(story);
  expect(survival).toBeLessThan(0.8);
  expect(Math.abs(survival! - wins / 3000)).toBeLessThan(0.03);
});

test("of two routes of one length, takes the one without a fight", () => {
  for (const cell of [
    [0, 1],
    [1, 0],
  ] as const)
    expect(check(hall(2, 2, [at(...cell, "fight", foe(500, 50))])).survival).toBe(1);
});

test("a fight that nobody can win gives a warning, not a hang", () => {
  const hero = { attacks: [{ name: "wave", hp: 0 }] };
  expect(check(hall(1, 3, [at(0, 1, "fight", foe(5, 0))], { hero }))).toMatchObject({
    survival: 0,
    warnings: expect.stringContaining("can't live"),
  });
});

test("with more keys than can be combined, finds a route that wins and does not call it the shortest", () => {
  const events = Array.from({ length: 24 }, (_, index) => [
    at(1 + (index % 2), index, "object", key(`key ${index}`)),
    at(3, 25 + index, "protected", door(`key ${index}`)),
  ]);
  const cells = hall(4, 50).cells.map((row, r) => row.map((_, c) => (c < 24 ? "" : r < 3 ? "trbl" : "t")));
  const story = { ...hall(4, 50, events.flat()), cells };
  const maze = readStory(story, { title: "", options: {}, findings: new Findings("") });
  const solution = solve(maze, 20_000);
  expect(solution).toMatchObject({ verdict: "won", shortest: false });
  const route = solution.verdict === "won" ? solution.route : [];
  expect([...playthrough(new Board(maze), route)].at(-1)!.state.ending?.won).toBe(true);
  expect(solve(maze, 10)).toEqual({ verdict: "undecided" });
});
