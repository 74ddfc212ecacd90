import { parseAction } from "./commands";

const parse = (line) => parseAction(line.split(" ").filter(Boolean));

test.each([
  ["", { action: "menu" }],
  ["LEAVE Ada Bo", { action: "leave", playerNames: ["Ada", "Bo"] }],
  ["regenerate confirm", { action: "regenerate confirm" }],
  ["tp rune 3 Ada", { action: "tp rune", number: 3, playerNames: ["Ada"] }],
  ["heat Ada 300", { action: "heat", number: 300, playerNames: ["Ada"] }],
  ["heat", { action: "heat", number: undefined }],
  ["give Journal", { action: "give", words: ["journal"] }],
  ["config seed Hello", { action: "config", words: ["seed", "Hello"] }],
])("%p is understood", (line, expected) => {
  expect(parse(line)).toMatchObject(expected);
});

test.each([
  ["dance", ["help"]],
  ["time", ["time day", "time night"]],
  ["regenerate now", ["regenerate", "regenerate confirm"]],
  ["tp rune", ["tp rune"]],
  ["tp rune 9", ["tp rune"]],
  ["tp rune 1.5", ["tp rune"]],
  ["heat -1", ["heat"]],
  ["give diamond", ["give"]],
  ["status now", ["status"]],
])("%p gets the usage", (line, usage) => {
  expect(parse(line)).toEqual({ usage });
});
