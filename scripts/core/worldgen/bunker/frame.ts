import { box, OPPOSITE_SIDE, SIDE_STEP, type Box, type Position, type Side } from "../../base/coordinates";

export type Heading = "ahead" | "right" | "back" | "left";

/** Coordinates as someone walking in sees them: `a` to the right, `y` above the floor block, `b` ahead. */
export class Frame {
  constructor(
    readonly origin: Position,
    private readonly ahead: Side,
    private readonly right: Side,
  ) {}

  side(heading: Heading): Side {
    if (heading === "ahead" || heading === "right") return this[heading];
    return OPPOSITE_SIDE[heading === "back" ? this.ahead : this.right];
  }

  at(a: number, y: number, b: number): Position {
    const right = SIDE_STEP[this.right];
    const ahead = SIDE_STEP[this.ahead];
    const { origin } = this;
    return { x: origin.x + a * right.x + b * ahead.x, y: origin.y + y, z: origin.z + a * right.z + b * ahead.z };
  }

  box(a0: number, y0: number, b0: number, a1: number, y1: number, b1: number): Box {
    const from = this.at(a0, y0, b0);
    const to = this.at(a1, y1, b1);
    return box(from.x, from.y, from.z, to.x, to.y, to.z);
  }

  moved(a: number, y: number, b: number): Frame {
    return new Frame(this.at(a, y, b), this.ahead, this.right);
  }

  turned(heading: Heading): Frame {
    const nextRight = ({ ahead: "right", right: "back", back: "left", left: "ahead" } as const)[heading];
    return new Frame(this.origin, this.side(heading), this.side(nextRight));
  }

  /** With left and right swapped. */
  mirrored(): Frame {
    return new Frame(this.origin, this.ahead, OPPOSITE_SIDE[this.right]);
  }
}
