export const MAX_NESTING = 32;

/** Refuses deep JSON, given in any number of parts, before it is parsed: a stack overflow stops the whole server. */
export class NestingGuard {
  private depth = 0;
  private inString = false;
  private escaped = false;

  scan(part: string): void {
    for (const character of part) {
      if (this.escaped) this.escaped = false;
      else if (character === '"') this.inString = !this.inString;
      else if (this.inString) this.escaped = character === "\\";
      else if (character === "]" || character === "}") this.depth--;
      else if ((character === "[" || character === "{") && ++this.depth > MAX_NESTING) {
        throw new RangeError(`The data is nested more than ${MAX_NESTING} deep.`);
      }
    }
  }
}
