import type { InputError } from "../input-error";
import { quote, type Findings } from "./findings";
import { isObject } from "./json-value";
import { isStory } from "./story-json";
import { isBlank, type TextLine } from "./text";

/** The refusal of JSON in no known format, as exact as its content allows. */
export function refuseJson(json: unknown, findings: Findings): InputError {
  const members = Array.isArray(json) || isObject(json) ? Object.entries(json) : [];
  const [key] = members.find(([, value]) => isStory(value)) ?? [];
  if (key !== undefined) {
    const cause = `the maze is inside ${Array.isArray(json) ? "a list" : quote(key)}`;
    return findings.fatal("", cause, 'Give each maze a file of its own, with "cells" and "events" at the top');
  }
  const holdsDrawing = (value: unknown): boolean =>
    Array.isArray(value) && typeof value[0] === "string" && /^[#%]{2}/.test(value[0]);
  if (holdsDrawing(json) || members.some(([, value]) => holdsDrawing(value))) {
    return findings.fatal("", "this is a text maze inside JSON", "Save its rows as plain lines, without quotes");
  }
  const fix = 'Give "cells" and "events", rows of 0 and 1, rows of objects with four sides, or an arcade\'s "levels"';
  return findings.fatal("", "this JSON holds no maze or arcade layout", fix);
}

/** The refusal of text in no known format, as exact as its content allows. */
export function refuseText(lines: readonly TextLine[], findings: Findings): InputError {
  const written = lines.filter((line) => !isBlank(line));
  const refuse = ({ number }: TextLine, cause: string, fix: string): InputError =>
    findings.fatal(`line ${number}`, cause, fix);
  const [first] = written;
  if (first && /^\s*<(!doctype|html)/i.test(first.text))
    return refuse(first, "this is a web page", "Download the raw file, not the page that shows it");
  if (first?.text.startsWith("version https://git-lfs"))
    return refuse(first, "this is a Git LFS pointer, not the file itself", "Fetch the file with git lfs pull");
  const [digits, moreDigits] = written.filter(({ text }) => /^[01][01,; \t]{2,}$/.test(text.trim()));
  if (digits && moreDigits)
    return refuse(digits, "rows of 0 and 1 are read only as JSON", "Write them as [[1, 0, 1], [1, 0, 1]]");
  const border = written.find(({ text }, index) => {
    const [wall = ""] = text;
    const isWalled = written[index + 1]?.text.startsWith(wall) && written[index + 2]?.text.startsWith(wall);
    return isWalled && wall !== " " && text.startsWith(wall.repeat(3));
  });
  if (border)
    return refuse(border, `the walls seem to be drawn with ${quote([...border.text][0] ?? "")}`, "Use # or %");
  const fix = "Give JSON that starts with { or [, a grid with # or % for walls, a micromouse drawing or a PNG picture";
  return findings.fatal("", "this is no maze format that the tool knows", fix);
}
