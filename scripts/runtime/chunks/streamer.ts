import { chunkKey, chunkOf, chunksOfBox, type Box, type Chunk, type Position } from "../../core/base/coordinates";
import { seconds } from "../../core/base/time";
import type { Events } from "../events";
import type { MazeWorld } from "../maze-world";
import type { Presence } from "../presence";
import type { Roster } from "../roster";
import { Priority, type Job, type Scheduler } from "../scheduler";
import type { Scope } from "../scope";
import { ChunkBuilder, type ChunkState } from "./chunk-builder";
import type { ChunkSource, Nearness } from "./chunk-source";
import type { Ledger } from "./ledger";
import { markerPosition } from "./marker";

/** The default simulation distance, beyond which script cannot count on reaching a chunk. */
const REACH = 4;
const SURROUNDINGS: readonly Chunk[] = chunksOfBox({
  min: { x: -REACH * 16, y: 0, z: -REACH * 16 },
  max: { x: REACH * 16, y: 0, z: REACH * 16 },
}).filter(({ cx, cz }) => cx * cx + cz * cz <= REACH * (REACH + 1));

/** There is no chunk-load event. A chunk that is not loaded is asked again, ever more rarely. */
const FIRST_RETRY_TICKS = 4;
const LAST_RETRY_TICKS = seconds(20);
const NEAR_RETRY_TICKS = 2;
const FAILED_RETRY_TICKS = seconds(5);
/** Above this many remembered chunks, those far from everyone are forgotten; their markers still know. */
const REMEMBERED_CHUNKS = 2048;

interface Entry extends ChunkState {
  priority: number;
  job: Job | undefined;
  retryAt: number;
  retryTicks: number;
  holds: number;
  waiters: { resolve(): void; reject(error: unknown): void }[];
}

/** Keeps the maze dimension built, and up to date, around its players. */
export class Streamer {
  private sources: ChunkSource[] = [];
  private readonly entries = new Map<number, Entry>();
  private readonly awaitingLoad = new Set<Entry>();
  private readonly surveyedFrom = new Map<Presence, Position>();
  private readonly builder: ChunkBuilder;

  constructor(
    private readonly scope: Scope,
    private readonly scheduler: Scheduler,
    private readonly maze: MazeWorld,
    private readonly roster: Roster,
    private readonly events: Events,
    readonly ledger: Ledger,
  ) {
    this.builder = new ChunkBuilder(maze, ledger, scope.report);
    scope.on(events.quit, (presence) => this.surveyedFrom.delete(presence));
    scope.on(events.changedDimension, ({ presence }) => this.surveyedFrom.delete(presence));
    scope.on(events.mazeReplaced, () => this.forgetAll());
    scope.every(seconds(10), () => this.forgetDistant());
  }

  addSource(source: ChunkSource): void {
    this.sources = [...this.sources, source].sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0));
  }

  /** The stage of a chunk that is known to be built, which one near a player soon is. It may have unloaded since. */
  stageOf(cx: number, cz: number): number | undefined {
    return this.entries.get(chunkKey(cx, cz))?.stage;
  }

  /** Whether a player here has built ground below them. */
  hasGround({ x, y, z }: Position): boolean {
    const entry = this.entries.get(chunkKey(Math.floor(x) >> 4, Math.floor(z) >> 4));
    if (entry?.stage === undefined) return false;
    return !entry.source.lowestSafeY || y >= entry.source.lowestSafeY(Math.floor(x), Math.floor(z), entry.stage);
  }

  /** Call it when a source wants other stages than before. */
  reconsider(): void {
    this.surveyedFrom.clear();
  }

  /**
   * Lets a feature change a chunk's blocks by itself, as for an animation. Releasing it, or a restart, makes the
   * source redraw it from an unknown stage. Undefined if the chunk is not built, loaded and at rest.
   */
  hold({ cx, cz }: Chunk): (() => void) | undefined {
    const entry = this.entries.get(chunkKey(cx, cz));
    if (entry?.stage === undefined || entry.job || !this.isLoaded(entry)) return undefined;
    this.builder.markChanging(entry, entry.stage);
    entry.holds++;
    let held = true;
    return () => {
      if (!held) return;
      held = false;
      entry.holds--;
      if (this.entries.get(chunkKey(cx, cz)) === entry) this.request(entry, Priority.animation, this.nearness(entry));
    };
  }

  /** Resolves when an area, which the caller keeps loaded, is up to date, or when the maze is replaced. */
  async complete(area: Box, priority: number): Promise<void> {
    const pending = chunksOfBox(area).map(({ cx, cz }) => {
      const entry = this.entryAt(cx, cz);
      if (!entry) throw new Error(`Nothing builds chunk ${cx}, ${cz}.`);
      if (!this.request(entry, priority, this.nearness(entry))) return undefined;
      return new Promise<void>((resolve, reject) => entry.waiters.push({ resolve, reject }));
    });
    await Promise.all(pending);
  }

  /** Once a tick, after the roster has read positions. */
  update(): void {
    for (const presence of this.roster.inMaze) {
      const { x, y, z } = presence.location;
      const last = this.surveyedFrom.get(presence);
      const [cx, layer, cz] = [Math.floor(x) >> 4, Math.floor(y) >> 3, Math.floor(z) >> 4];
      if (last?.x === cx && last.y === layer && last.z === cz) continue;
      this.surveyedFrom.set(presence, { x: cx, y: layer, z: cz });
      this.survey(cx, y, cz, last?.x === cx && last.z === cz ? 1 : REACH);
    }
    for (const entry of this.awaitingLoad) if (entry.retryAt <= this.scope.now) this.startIfLoaded(entry);
  }

  private survey(cx: number, y: number, cz: number, reach: number): void {
    for (const offset of SURROUNDINGS) {
      const distance = Math.max(Math.abs(offset.cx), Math.abs(offset.cz));
      const entry = distance <= reach ? this.entryAt(cx + offset.cx, cz + offset.cz) : undefined;
      if (!entry) continue;
      const urgentWithin = entry.stage === undefined ? 1 : 0;
      const otherwise = entry.stage === undefined || distance === 1 ? Priority.ahead : Priority.depth;
      const rank = offset.cx * offset.cx + offset.cz * offset.cz;
      this.request(entry, (distance <= urgentWithin ? Priority.underfoot : otherwise) + rank, { distance, y });
    }
  }

  /** Returns whether the chunk needs work. */
  private request(entry: Entry, priority: number, near: Nearness): boolean {
    if (!entry.job && !this.needsWork(entry, near)) return false;
    entry.priority = Math.min(entry.priority, priority);
    if (entry.job) entry.job.priority = entry.priority;
    else {
      entry.retryAt = 0;
      entry.retryTicks = FIRST_RETRY_TICKS;
      this.awaitingLoad.add(entry);
    }
    return true;
  }

  private needsWork(entry: Entry, near: Nearness): boolean {
    if (entry.stage === undefined) return true;
    if (entry.holds > 0) return false;
    return entry.changing || entry.source.wantedStage(entry.cx, entry.cz, entry.stage, near) !== entry.stage;
  }

  private startIfLoaded(entry: Entry): void {
    const near = this.nearness(entry);
    const awaited = entry.waiters.length > 0;
    if ((!awaited && near.distance > REACH) || entry.holds > 0) return this.settle(entry);
    if (!this.isLoaded(entry)) {
      entry.retryAt = this.scope.now + (awaited || near.distance <= 1 ? NEAR_RETRY_TICKS : entry.retryTicks);
      entry.retryTicks = Math.min(entry.retryTicks * 2, LAST_RETRY_TICKS);
      return;
    }
    this.awaitingLoad.delete(entry);
    entry.job = this.scheduler.submit(entry.priority, this.work(entry));
    entry.job.done.catch(this.scope.report);
  }

  private *work(entry: Entry): Generator<void> {
    const wanted = (): number => entry.source.wantedStage(entry.cx, entry.cz, entry.stage, this.nearness(entry));
    let fresh = false;
    try {
      do fresh = (yield* this.builder.update(entry, wanted)) || fresh;
      while (wanted() !== entry.stage);
    } catch (error) {
      return this.retryAfter(entry, error);
    }
    entry.job = undefined;
    this.events.chunkReady.emit({ cx: entry.cx, cz: entry.cz, fresh });
    this.settle(entry);
  }

  /** A chunk that unloads half way is no fault: its marker does not call it done, so it is begun again. */
  private retryAfter(entry: Entry, error: unknown): void {
    entry.job = undefined;
    this.awaitingLoad.add(entry);
    if (!this.isLoaded(entry)) return;
    entry.retryAt = this.scope.now + FAILED_RETRY_TICKS;
    this.scope.report(error);
    for (const waiter of entry.waiters.splice(0)) waiter.reject(error);
  }

  private settle(entry: Entry): void {
    this.awaitingLoad.delete(entry);
    entry.priority = Infinity;
    for (const waiter of entry.waiters.splice(0)) waiter.resolve();
  }

  private entryAt(cx: number, cz: number): Entry | undefined {
    let entry = this.entries.get(chunkKey(cx, cz));
    if (entry) return entry;
    const source = this.sources.find((candidate) => candidate.owns(cx, cz));
    if (!source) return undefined;
    const idle = { priority: Infinity, job: undefined, retryAt: 0, retryTicks: 0, holds: 0, waiters: [] };
    entry = { cx, cz, source, stage: undefined, changing: false, ...idle };
    this.entries.set(chunkKey(cx, cz), entry);
    return entry;
  }

  private nearness({ cx, cz }: Chunk): Nearness {
    let [distance, y] = [Infinity, Infinity];
    for (const { location } of this.roster.inMaze) {
      const at = chunkOf(location);
      const apart = Math.max(Math.abs(at.cx - cx), Math.abs(at.cz - cz));
      if (apart < distance || (apart === distance && location.y < y)) [distance, y] = [apart, location.y];
    }
    return { distance, y };
  }

  private isLoaded(chunk: Chunk): boolean {
    return this.maze.dimension.isChunkLoaded(markerPosition(chunk));
  }

  private forgetDistant(): void {
    if (this.entries.size <= REMEMBERED_CHUNKS) return;
    // By regions of 8 x 8 chunks, which is far cheaper than each chunk against each player.
    const occupied = new Set<number>();
    for (const { location } of this.roster.inMaze) {
      const { cx, cz } = chunkOf(location);
      for (const dx of [-REACH, REACH])
        for (const dz of [-REACH, REACH]) occupied.add(chunkKey((cx + dx) >> 3, (cz + dz) >> 3));
    }
    for (const [key, entry] of this.entries) {
      const busy = entry.priority !== Infinity || entry.holds > 0;
      if (!busy && !occupied.has(chunkKey(entry.cx >> 3, entry.cz >> 3))) this.entries.delete(key);
    }
  }

  private forgetAll(): void {
    for (const entry of this.entries.values()) {
      entry.job?.cancel();
      for (const waiter of entry.waiters) waiter.resolve();
    }
    this.entries.clear();
    this.awaitingLoad.clear();
    this.surveyedFrom.clear();
  }
}
