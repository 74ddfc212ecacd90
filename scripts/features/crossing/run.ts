import { blockOf, box } from "../../core/base/coordinates";
import { formatTicks, seconds } from "../../core/base/time";
import { BOARD_SOUND, type Direction } from "../../core/games/arcade/board";
import { boardBounds, boardViewpoint, crossingScene, standingOnTile } from "../../core/games/crossing/board-plan";
import { GOAL_POINTS } from "../../core/games/crossing/layout";
import { HIT_PENALTY, SPEEDS, type Crossing, type CrossingEvent, type Speed } from "../../core/games/crossing/rules";
import { text, type Message } from "../../core/texts/message";
import type { Match, MatchSetup } from "../../runtime/services/arcade";
import { bugFigures, standingFigures } from "./figures";
import { Puppets } from "./puppets";
import { speedButton, speedMenu } from "./speed-menu";

const HOP_REPEAT_TICKS = 6;
/** Time to see the princess before the menu covers her. */
const CELEBRATION_TICKS = seconds(5);
const STANDING_REFRESH_TICKS = seconds(1);
const TITLE_TIMES = { fadeInDuration: 2, stayDuration: 30, fadeOutDuration: 8 };
const SOUNDS: Readonly<Record<CrossingEvent["kind"], string>> = {
  hopped: "note.hat",
  blocked: "note.bass",
  hit: "game.player.hurt",
  lost: "game.player.hurt",
  scored: "random.orb",
  nextLevel: "random.levelup",
  won: "random.levelup",
};

export interface RunHooks {
  notify(message: Message): void;
  speedChosen(speed: Speed): void;
  /** `speed` is the slowest that was used on the way. */
  won(speed: Speed): void;
}

/** One player's game of the Crossing, on a plot. */
export class Run {
  private stage: { readonly match: Match; readonly bugs: Puppets; readonly standing: Puppets } | undefined;
  private paused = false;
  private slowest: Speed;
  private drawnLevel: number;

  constructor(
    private readonly game: Crossing,
    private readonly hooks: RunHooks,
  ) {
    this.slowest = game.speed;
    this.drawnLevel = game.levelIndex;
  }

  setup(): MatchSetup {
    const { game } = this;
    const { levels } = game.layout;
    return {
      scene: crossingScene(levels, () => game.level),
      start: standingOnTile(game.player),
      board: {
        spot: () => standingOnTile(game.player),
        viewpoint: () => boardViewpoint(game.level, game.player),
        step: (direction) => this.hop(direction),
        repeatTicks: HOP_REPEAT_TICKS,
      },
      begin: (match) => this.begin(match),
      menu: (match) => this.menu(match),
      hud: () =>
        text("crossing.hud", game.levelIndex + 1, levels.length, game.score, game.level.scoreToFinish, game.lives),
    };
  }

  private begin(match: Match): void {
    const stage = (this.stage = { match, bugs: new Puppets(match), standing: new Puppets(match) });
    match.scope.every(1, () => {
      if (!match.presence.player.isValid) return;
      if (!this.paused) this.react(this.game.tick());
      stage.bugs.show(bugFigures(this.game));
    });
    match.scope.every(STANDING_REFRESH_TICKS, () => stage.standing.show(standingFigures(this.game)));
    this.showLevel(match);
  }

  private hop(direction: Direction): boolean {
    if (this.paused) return false;
    const events = this.game.hop(direction);
    this.react(events);
    return events.every(({ kind }) => kind === "hopped");
  }

  private react(events: readonly CrossingEvent[]): void {
    const { hooks } = this;
    const match = this.stage?.match;
    if (!match) return;
    for (const event of events) {
      match.presence.player.playSound(SOUNDS[event.kind], BOARD_SOUND);
      if (event.kind === "scored") hooks.notify(text(`crossing.scored.${event.goal}`, GOAL_POINTS[event.goal]));
      else if (event.kind === "hit") hooks.notify(text("crossing.hit", HIT_PENALTY));
      else if (event.kind === "nextLevel") this.changeLevel(match);
      else if (event.kind === "won") this.celebrate(match);
      else if (event.kind === "lost") {
        this.startedOver(match);
        this.showTitle(match, text("crossing.lost"), text(`crossing.lost.${event.cause}`));
      }
    }
  }

  private startedOver(match: Match): void {
    this.slowest = this.game.speed;
    this.changeLevel(match);
  }

  private changeLevel(match: Match): void {
    if (this.drawnLevel !== this.game.levelIndex) this.redrawBoard(match);
    this.showLevel(match);
  }

  private redrawBoard(match: Match): void {
    this.drawnLevel = this.game.levelIndex;
    match.redraw();
    // The player is about to be put on the start, where the last level may have had a rock or a hedge.
    const { x, z } = blockOf(standingOnTile(this.game.player));
    match.redrawNow(box(x - 1, 0, z - 1, x + 1, boardBounds([this.game.level]).max.y, z + 1));
  }

  private showLevel(match: Match): void {
    const { game } = this;
    this.stage?.standing.show(standingFigures(game));
    this.showTitle(
      match,
      text("crossing.level", game.levelIndex + 1),
      text("crossing.target", game.level.scoreToFinish),
    );
  }

  private celebrate(match: Match): void {
    const { deals } = this.game;
    this.stage?.standing.show(standingFigures(this.game));
    this.showTitle(match, text("crossing.won"), this.victory());
    match.presence.player.sendMessage(this.victory());
    this.hooks.won(this.slowest);
    match.scope.after(CELEBRATION_TICKS, () => this.game.deals === deals && this.menu(match));
  }

  private victory(): Message {
    return text("crossing.won.detail", this.game.score, formatTicks(this.game.ticks));
  }

  private showTitle(match: Match, title: Message, subtitle: Message): void {
    match.presence.player.onScreenDisplay.setTitle(title, { ...TITLE_TIMES, subtitle });
  }

  private async menu(match: Match): Promise<void> {
    const { game } = this;
    if (this.paused) return;
    this.paused = true;
    const choice = await match.choose({
      title: text("crossing.name"),
      body: game.princess ? this.victory() : text("crossing.paused"),
      choices: [
        { label: text("arcade.resume"), value: "resume" },
        { label: speedButton(game.speed), value: "speed" },
        { label: text(game.princess ? "arcade.playAgain" : "crossing.restart"), value: "restart" },
        { label: text("arcade.leave"), value: "leave" },
      ] as const,
    });
    const speed = choice === "speed" ? await match.choose(speedMenu(game.speed)) : undefined;
    this.paused = false;
    if (speed) {
      game.speed = speed;
      if (SPEEDS[speed] < SPEEDS[this.slowest]) this.slowest = speed;
      this.hooks.speedChosen(speed);
    } else if (choice === "restart") {
      game.restart();
      this.startedOver(match);
    } else if (choice === "leave") match.end();
  }
}
