import { cellBehind } from "./edges";

/** The open inner edges of a sector as bit boards: a bit a cell, rows 0 to 3 in one word and 4 to 7 in the next. */
export class Passages {
  /** North sides in words 0 and 1, west sides in words 2 and 3. */
  private readonly words = new Int32Array(4);

  isOpen(edge: number): boolean {
    return (((this.words[(edge & 1) * 2 + (edge >> 6)] as number) >>> (edge >> 1)) & 1) === 1;
  }

  toggle(edge: number): void {
    (this.words[(edge & 1) * 2 + (edge >> 6)] as number) ^= 1 << (edge >> 1);
  }

  /** Whether one can walk from one side of an edge to the other without leaving the sector. */
  hasWayAround(edge: number): boolean {
    const { words } = this;
    const northTop = words[0] as number;
    const northBottom = words[1] as number;
    const westTop = words[2] as number;
    const westBottom = words[3] as number;
    const start = edge >> 1;
    const goal = cellBehind(edge);
    let top = start < 32 ? 1 << start : 0;
    let bottom = start < 32 ? 0 : 1 << start;
    for (;;) {
      let nextTop = top | ((top & westTop) >>> 1) | ((top << 1) & westTop);
      nextTop |= ((nextTop & northTop) >>> 8) | ((nextTop << 8) & northTop) | ((bottom & northBottom) << 24);
      let nextBottom = bottom | ((bottom & westBottom) >>> 1) | ((bottom << 1) & westBottom);
      nextBottom |= ((nextBottom & northBottom) >>> 8) | (((nextBottom << 8) | (nextTop >>> 24)) & northBottom);
      if (((goal < 32 ? nextTop : nextBottom) >>> goal) & 1) return true;
      if (nextTop === top && nextBottom === bottom) return false;
      top = nextTop;
      bottom = nextBottom;
    }
  }
}
