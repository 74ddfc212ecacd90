import type { Dimension } from "@minecraft/server";
import { chunksOfBox, type Box } from "../../core/base/coordinates";
import { NAMESPACE } from "../../core/base/ids";
import { seconds } from "../../core/base/time";
import { world } from "../../engine/game";
import type { Scope } from "../scope";

/** Small enough that several fit in the smallest quota that a host is thought to have, 100. */
const MAX_LEASE_CHUNKS = 36;
const RETRY_TICKS = 5;
const LOAD_TIMEOUT_TICKS = seconds(60);

/** Keeps areas loaded for a while through ticking areas, first come first served within the pack's quota. */
export class Leases {
  leftoversAtStart = 0;
  private readonly manager = world.tickingAreaManager;
  /** Differs from the names that an earlier run may have left behind. */
  private readonly prefix = `${NAMESPACE}_${Date.now().toString(36)}_${Math.floor(Math.random() * 1e6)}_`;
  private issued = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly scope: Scope) {
    // Tidying up must not stop the add-on from starting.
    scope.run(() => {
      const leftovers = this.manager.getAllTickingAreas();
      this.leftoversAtStart = leftovers.length;
      for (const area of leftovers) this.removeOnceLoaded(area.identifier);
    });
  }

  /** Runs an action while an area of at most {@link MAX_LEASE_CHUNKS} is loaded. Don't wait for a lease inside one. */
  async whileLoaded<Result>(dimension: Dimension, area: Box, action: () => Result | Promise<Result>): Promise<Result> {
    const release = await this.acquire(dimension, area);
    try {
      return await action();
    } finally {
      release();
    }
  }

  /** Resolves, once the area is loaded, with the function that lets it go. */
  async acquire(dimension: Dimension, area: Box): Promise<() => void> {
    const chunks = chunksOfBox(area).length;
    if (chunks > MAX_LEASE_CHUNKS) throw new RangeError(`A lease cannot hold ${chunks} chunks.`);
    const name = this.prefix + this.issued++;
    const turn = this.queue.then(async () => {
      const options = { dimension, from: area.min, to: area.max };
      while (!this.manager.hasCapacity(options)) await this.scope.wait(RETRY_TICKS);
      return { loading: this.manager.createTickingArea(name, options) };
    });
    this.queue = Promise.allSettled([turn]);
    const { loading } = await turn;
    await new Promise<void>((resolve, reject) => {
      const stopTimer = this.scope.after(LOAD_TIMEOUT_TICKS, () => {
        this.removeOnceLoaded(name);
        reject(new Error(`The game did not load ${chunks} chunks of ${dimension.id} within a minute.`));
      });
      loading.finally(stopTimer).then(resolve, reject);
    });
    return () => this.removeOnceLoaded(name);
  }

  /** Removing an area that is still loading can bring the server down. */
  private removeOnceLoaded(name: string): void {
    const area = this.manager.getTickingArea(name);
    if (area?.isFullyLoaded) this.manager.removeTickingArea(name);
    else if (area) this.scope.after(RETRY_TICKS, () => this.removeOnceLoaded(name));
  }
}
