import { readFileSync } from "node:fs";
import { join } from "node:path";
import { referencePages } from "./references";

test.each(Object.entries(referencePages()))("%s matches its table; if not, run `npm run docs`", (path, page) => {
  expect(readFileSync(join(__dirname, "../..", path), "utf8").replaceAll("\r\n", "\n")).toBe(page);
});
