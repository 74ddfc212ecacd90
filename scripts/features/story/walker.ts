import { SIDE_STEP, SIDES, standingIn, type Side } from "../../core/base/coordinates";
import { cellCentre, locate } from "../../core/games/story/geometry";
import { neighbour } from "../../core/games/story/walls";
import type { Match } from "../../runtime/services/arcade";
import { repaint, type Game } from "./game";

// Distances from a cell's middle. Its floor reaches to 1.5, and a player is 0.6 wide.
/** Short of the middle of the doorway, so that standing there does not flicker between two cells. */
const ENTERED = 1.75;
const BODY_INSIDE = 1.25;
const TOUCHING = 1.1;

/** Reads a freely walking player as steps from cell to cell. */
export class Walker {
  private touching: Side | undefined;

  constructor(
    private readonly game: Game,
    private readonly match: Match,
  ) {}

  /** The step that the player has just tried; `astray` if they got somewhere that no step leads to. */
  read(): Side | "astray" | undefined {
    const { scene, state, board } = this.game;
    const { cell, offset } = locate(board.maze, this.match.position);
    if (cell === state.cell) {
      if (scene.isLeavingCell && offset <= BODY_INSIDE) repaint(this.match, scene.closeBehind());
      return this.newlyTouchedDoor(offset);
    }
    if (cell === undefined) return "astray";
    const side = SIDES.find((each) => neighbour(board.maze, state.cell, each) === cell);
    return offset > ENTERED ? undefined : (side ?? "astray");
  }

  /** Brings the player to the hero's cell, unless they are in it. False if the match ended meanwhile. */
  async follow(): Promise<boolean> {
    const { board, state } = this.game;
    if (locate(board.maze, this.match.position).cell === state.cell) return true;
    return this.match.moveTo(standingIn(cellCentre(board.maze, state.cell)));
  }

  /** A shut door keeps the player out, so leaning on it is the attempt. */
  private newlyTouchedDoor(offset: number): Side | undefined {
    const before = this.touching;
    this.touching = undefined;
    if (offset < TOUCHING) return undefined;
    const { scene, state, board } = this.game;
    const middle = standingIn(cellCentre(board.maze, state.cell));
    const [x, z] = [this.match.position.x - middle.x, this.match.position.z - middle.z];
    this.touching = SIDES.find(
      (side) => x * SIDE_STEP[side].x + z * SIDE_STEP[side].z >= TOUCHING && scene.isBarred(side),
    );
    return this.touching === before ? undefined : this.touching;
  }
}
