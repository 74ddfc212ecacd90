import { chunkKey, chunkOf, flatDistance, type Box, type Position } from "../../core/base/coordinates";
import { SLIDE_STEP_TICKS } from "../../core/rules/maze-life";
import { AIR } from "../../core/voxel/block";
import { FLOOR_Y } from "../../core/worldgen/geography";
import { COARSE_DIRT } from "../../core/worldgen/maze/draw/materials";
import type { Sector } from "../../core/worldgen/maze/layout/sectors";
import { SLIDE_STEPS, slidesInto, slideStep, type WallSlide } from "../../core/worldgen/maze/moving-parts";
import { sectorOf } from "../../core/worldgen/maze/queries";
import { fillBox } from "../../engine/blocks";
import type { Context } from "../../runtime/feature";
import { Priority } from "../../runtime/scheduler";
import type { Scope } from "../../runtime/scope";
import type { Pusher } from "./pusher";
import { rumble } from "./rumble";

/** The streamer keeps chunks up to date only this far from a player, so no wall further off can be animated. */
const STREAMED_BLOCKS = 80;
/** Walls set off one after another within this time, which spreads their cost. */
const STAGGER_TICKS = 40;

function middleOf({ min, max }: Box): Position {
  return { x: (min.x + max.x) / 2, y: min.y, z: (min.z + max.z) / 2 };
}

/**
 * Animates one night's slides near players. It only draws the way there: each chunk is held, and on its release, or
 * after a stop, the streamer redraws it at the new phase.
 */
export class SlideShow {
  private running: Scope | undefined;

  constructor(
    private readonly context: Context,
    private readonly pusher: Pusher,
  ) {}

  stop(): void {
    this.running?.close();
  }

  /** Call it in the tick in which the phase changes, before the streamer looks again. */
  start(previous: number, phase: number): void {
    this.stop();
    const show = (this.running = this.context.scope.child());
    this.slidesNearPlayers(phase).forEach((slide, index) => {
      const scope = show.child(() => scope.close());
      const [holdsFrom, holdsTo] = [slide.from, slide.to].map(({ box }) => {
        const chunk = chunkOf(box.min);
        const release =
          this.context.streamer.stageOf(chunk.cx, chunk.cz) === previous && this.context.streamer.hold(chunk);
        if (release) scope.onClose(release);
        return Boolean(release);
      });
      if (!holdsFrom && !holdsTo) return scope.close();
      scope.after(1 + ((index * 7) % STAGGER_TICKS), async () => {
        for (let step = 0; step < SLIDE_STEPS && scope.isOpen; step++) {
          const pause = scope.wait(SLIDE_STEP_TICKS);
          await scope.work(Priority.animation, this.move(slide, step, holdsFrom === true, holdsTo === true));
          await pause;
        }
        scope.close();
      });
    });
  }

  private slidesNearPlayers(phase: number): WallSlide[] {
    const { roster, settings, maze } = this.context;
    const range = settings.current.wallAnimationRange;
    const reach = Math.min(range, STREAMED_BLOCKS);
    const sectors = new Map<number, Sector>();
    for (const { location } of range > 0 ? roster.inMaze : []) {
      for (let sx = sectorOf((location.x - reach) >> 4); sx <= sectorOf((location.x + reach) >> 4); sx++) {
        for (let sz = sectorOf((location.z - reach) >> 4); sz <= sectorOf((location.z + reach) >> 4); sz++) {
          sectors.set(chunkKey(sx, sz), { sx, sz });
        }
      }
    }
    const isNear = (wall: Box): boolean =>
      roster.inMaze.some(({ location }) => flatDistance(location, middleOf(wall)) <= range);
    return [...sectors.values()]
      .flatMap((sector) => slidesInto(maze.spec, sector, phase))
      .filter(({ from, to }) => isNear(from.box) || isNear(to.box));
  }

  private *move(slide: WallSlide, step: number, holdsFrom: boolean, holdsTo: boolean): Generator<void> {
    const { dimension } = this.context.maze;
    const { left, entered } = slideStep(slide, step);
    let moved: Box | undefined;
    if (left && holdsFrom && this.pusher.canReach(left.min)) {
      fillBox(dimension, { min: { ...left.min, y: FLOOR_Y }, max: { ...left.max, y: FLOOR_Y } }, COARSE_DIRT);
      fillBox(dimension, (moved = left), AIR);
    }
    if (entered && holdsTo && this.pusher.canReach(entered.min)) {
      this.pusher.clear(slide.to.box, entered);
      fillBox(dimension, (moved = entered), slide.material);
    }
    if (moved) rumble(this.context, moved, step === SLIDE_STEPS - 1);
    yield;
  }
}
