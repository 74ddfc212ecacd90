import type { Findings } from "./findings";

const JSON_START = /^[ \t]*(?:export default +|(?:\w+ +){0,2}[\w.$]+ *= *)?(?=\{\s*(?:["'/]|\w+\s*:)|\[\s*[[{])/m;
const FENCE = /^[ \t]*(?:`{3,}|~{3,}).*/m;

const lineAt = (text: string, offset: number): string => `line ${text.slice(0, offset).split("\n").length}`;

/**
 * The JSON in a Markdown page, under a title, or after `const maze =`. What comes before it is blanked, so that
 * lines and columns stay true. Undefined if no line opens like JSON.
 */
export function embeddedJson(text: string, findings: Findings): string | undefined {
  const opening = JSON_START.exec(text);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const end = start + (FENCE.exec(text.slice(start))?.index ?? text.length);
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const another = JSON_START.exec(after);
  if (another) {
    const cause = `this is a second block of JSON, after the one at ${lineAt(text, start)}`;
    throw findings.fatal(lineAt(text, end + another.index), cause, "Put each maze in a file of its own");
  }
  if (`${before}\n${after}`.replace(new RegExp(FENCE, "gm"), "").trim() !== "") {
    findings.warn(lineAt(text, start), "the JSON starts here, and the text around it is skipped");
  }
  return before.replace(/[^\n]/g, " ") + text.slice(start, end).trimEnd().replace(/;$/, "");
}
