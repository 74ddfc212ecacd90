import { withResult, type ResultBoard } from "./results";

function enter(boards: ResultBoard[], name: string, player: string, ...figures: number[]) {
  return withResult(boards, { game: "duel", name }, { player, figures });
}

test("a board keeps the ten best players, each with their best, and the earlier of two equals first", () => {
  let boards: ResultBoard[] = [];
  for (let moves = 21; moves >= 10; moves--) boards = enter(boards, "small", `P${moves}`, moves, 5)!.boards;
  expect(boards[0]!.entries.map(({ figures }) => figures[0])).toEqual([10, 11, 12, 13, 14, 15, 16, 17, 18, 19]);
  expect([enter(boards, "small", "P10", 10, 5), enter(boards, "small", "New", 20, 5)]).toEqual([undefined, undefined]);
  expect([enter(boards, "small", "New", 10, 5)!.rank, enter(boards, "small", "P19", 10, 4)!.rank]).toEqual([2, 1]);
});

test("a game's oldest boards give way, and never another game's", () => {
  let boards: ResultBoard[] = [{ game: "story", name: "first", entries: [] }];
  for (let index = 0; index < 70; index++) boards = enter(boards, `maze ${index}`, "Ann", 1)!.boards;
  expect([boards.length, boards.at(-2)!.name, boards.at(-1)!.name]).toEqual([61, "maze 10", "first"]);
});
