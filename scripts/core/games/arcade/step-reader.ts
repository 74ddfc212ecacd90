import type { Direction } from "./board";

/** The shortest tap of a movement key carries a player about 0.2 blocks. */
const STEP_DISTANCE = 0.12;
/** A held key moves a player who was just put back about 0.1 blocks in one tick. */
const DRIFT_DISTANCE = 0.02;
/** Long enough for a key that is still held to show again after the player was put back. */
const RELEASE_TICKS = 3;

export interface StepReading {
  readonly step?: Direction;
  /** The player must be put back on their spot. */
  readonly recentre: boolean;
}

/**
 * Turns the way in which a free player walks off a spot into single steps. This works with keys, sticks and touch,
 * and needs no knowledge of what the game reports about movement input.
 */
export class StepReader {
  private held: Direction | "any" | undefined;
  private heldTicks = 0;
  private quietTicks = 0;

  /** Without `repeatTicks`, a held key makes one step. */
  constructor(private readonly repeatTicks = Infinity) {}

  /** Ignores every key until all are released. */
  awaitRelease(): void {
    this.held = "any";
    this.quietTicks = 0;
  }

  /** Call once a tick with the player's distance east and south of their spot. */
  read(east: number, south: number): StepReading {
    const distance = Math.max(Math.abs(east), Math.abs(south));
    this.heldTicks++;
    if (distance < DRIFT_DISTANCE) {
      if (++this.quietTicks >= RELEASE_TICKS) this.held = undefined;
      return { recentre: false };
    }
    this.quietTicks = 0;
    const sideways = Math.abs(east) > Math.abs(south);
    const direction = sideways ? (east > 0 ? "right" : "left") : south > 0 ? "down" : "up";
    const wait = direction === this.held ? this.repeatTicks : RELEASE_TICKS;
    if (this.held === "any" || (this.held && this.heldTicks < wait)) return { recentre: true };
    if (!this.held && distance < STEP_DISTANCE) return { recentre: false };
    this.held = direction;
    this.heldTicks = 0;
    return { step: direction, recentre: true };
  }
}
