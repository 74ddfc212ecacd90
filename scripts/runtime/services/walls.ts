export interface WallsService {
  /** The nights so far, modulo the pattern cycle. A chunk's own phase, which may lag, is `streamer.stageOf`. */
  readonly phase: number;
  /** How many times the walls have been through their whole pattern. */
  readonly cycle: number;
}
