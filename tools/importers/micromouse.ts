import { wallCode } from "../../scripts/core/games/story/walls";
import { quote, type Findings } from "./findings";
import { checkSize, type FloorPlan } from "./floor-plan";
import type { Source } from "./importable";
import { isBlank, type TextLine } from "./text";

const POST = /[o+.]/i;

function isPostLine({ text }: TextLine): boolean {
  return !/[^o+.\s-]/i.test(text) && /^[o+.][- ]+[o+.]/i.test(text.trimStart());
}

export function isMicromouse(lines: readonly TextLine[]): boolean {
  const posts = lines.filter(isPostLine);
  const between = lines.slice(posts[0]?.number, posts.at(-1)?.number);
  const hasWalls = posts.some(({ text }) => text.includes("-"));
  return posts.length >= 2 && hasWalls && !between.some(({ text }) => /[#%]{2}/.test(text));
}

/** The lines of the drawing: posts, cells, posts and so on. */
function drawingLines(lines: readonly TextLine[], findings: Findings): TextLine[] {
  const [first, last] = [lines.findIndex(isPostLine), lines.findLastIndex(isPostLine)];
  for (const line of [...lines.slice(0, first), ...lines.slice(last + 1)].filter((each) => !isBlank(each))) {
    if (/^\s*(\||[o+]-)/.test(line.text)) {
      const fix = "Start and end the drawing with a whole line of posts, such as o---o---o";
      throw findings.fatal(
        `line ${line.number}`,
        "this part of the maze is outside its first and last line of posts",
        fix,
      );
    }
    findings.warn(`line ${line.number}`, `${quote(line.text.trim())} is no row of the maze, and is skipped`);
  }
  const drawing: TextLine[] = [];
  for (const line of lines.slice(first, last + 1)) {
    const previous = lines[line.number - 2];
    const cellsAreDue = drawing.length % 2 === 1;
    if (isBlank(line)) continue;
    if (cellsAreDue && isPostLine(line) && previous && isBlank(previous)) drawing.push(previous);
    else if (cellsAreDue === isPostLine(line)) {
      const cause = `a line of ${cellsAreDue ? "cells" : "posts and walls"} belongs here`;
      throw findings.fatal(`line ${line.number}`, cause, "Alternate lines like o---o   o with lines like |   |   |");
    }
    drawing.push(line);
  }
  return drawing;
}

/** A drawing with posts, `---` and `|`. Cells may be any number of characters wide. */
export function readMicromouse(lines: readonly TextLine[], { findings }: Source): FloorPlan {
  const drawing = drawingLines(lines, findings);
  const top = (drawing[0] as TextLine).text.trimEnd();
  const indent = top.search(POST);
  const pitch = top.slice(indent + 1).search(POST) + 1;
  const [rows, cols] = [(drawing.length - 1) / 2, Math.round((top.length - 1 - indent) / pitch)];
  checkSize(rows, cols, findings);
  const starts: number[] = [];
  const goals: number[] = [];

  drawing.forEach(({ number, text }, index) => {
    const fault = (at: number, cause: string): Error =>
      findings.fatal(
        `line ${number}, column ${at + 1}`,
        cause,
        `Line it up with the first line, whose cells are ${pitch - 1} wide`,
      );
    const end = text.trimEnd().length;
    if (index % 2 === 0 && end <= indent + cols * pitch) throw fault(end, "the line ends before its last post");
    for (let at = 0; at < end; at++) {
      const [character = "", x] = [text[at], at - indent];
      const allowed = index % 2 === 0 ? (x % pitch === 0 ? /[o+. -]/i : /[ -]/) : x % pitch === 0 ? /[ |]/ : /[ SGE]/i;
      if (x < 0 ? character !== top[at] : x > cols * pitch || !allowed.test(character)) {
        throw fault(at, `${quote(character)} does not belong here`);
      }
      if (index % 2 === 0 && x > 0 && x % pitch > 1 && character !== text[at - 1])
        throw fault(at, "this wall is only partly drawn");
      const cell = ((index - 1) / 2) * cols + Math.floor(x / pitch);
      if (/S/i.test(character)) starts.push(cell);
      if (/[GE]/i.test(character)) goals.push(cell);
    }
  });

  const codes = Array.from({ length: rows * cols }, (_, cell) => {
    const [y, x] = [2 * Math.floor(cell / cols) + 1, indent + (cell % cols) * pitch];
    const marks = {
      north: drawing[y - 1]?.text[x + 1],
      east: drawing[y]?.text[x + pitch],
      south: drawing[y + 1]?.text[x + 1],
      west: drawing[y]?.text[x],
    };
    return wallCode((side) => marks[side] === "-" || marks[side] === "|");
  });
  return { rows, cols, walls: codes.join(""), starts, goals };
}
