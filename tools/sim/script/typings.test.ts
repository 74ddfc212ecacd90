import { readFileSync } from "node:fs";
import { TYPINGS } from "./typings";

test.each(Object.entries(TYPINGS))("every class and privilege tag of %s is read", (name, { classes }) => {
  const source = readFileSync(require.resolve(`${name}/index.d.ts`), "utf8");
  const members = classes.flatMap(({ members, construct }) => [...members, ...(construct ? [construct] : [])]);
  // The one tag that is left out is on `[Symbol.iterator]`, whose `next` has the same.
  const unread = Number(source.includes("[Symbol.iterator]"));
  const count = (pattern: RegExp) => source.match(pattern)?.length ?? 0;
  expect(classes).toHaveLength(count(/^export class /gm));
  expect(members.filter(({ allowedEarly }) => allowedEarly)).toHaveLength(count(/@privilege early-/g));
  expect(members.filter((member) => member.refusedWhenRestricted)).toHaveLength(
    count(/@privilege (no-)?restricted-/g) - unread,
  );
});
