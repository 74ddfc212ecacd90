import * as v from "valibot";
import { chunkKey, chunksOfBox, type Box, type Chunk } from "../../core/base/coordinates";
import { seconds } from "../../core/base/time";
import { countSchema } from "../../core/rules/saved-record";
import type { Events } from "../events";
import type { Saved, Store } from "../saved-state";
import type { Scope } from "../scope";

const UNBUILT = ".";
/** A page covers 16 x 16 chunks, with one character each: a stage in hexadecimal, or {@link UNBUILT}. */
const pageSchema = v.pipe(v.string(), v.regex(/^[.0-9a-f]{256}$/));
const FLUSH_TICKS = seconds(5);

interface Page {
  readonly saved: Saved<string>;
  text: string;
}

/**
 * The stage of every built chunk, known without loading it. After a crash it may be ahead of the blocks or behind
 * them, so it guides planning and reports only; a chunk's marker has the last word, and corrects it.
 */
export class Ledger {
  private readonly pages = new Map<number, Page>();
  private readonly total: Saved<number>;
  private added = 0;

  constructor(
    scope: Scope,
    private readonly store: Store,
    events: Events,
  ) {
    this.total = store.worldOrInitial({
      key: "ledger",
      version: 1,
      schema: countSchema,
      initial: () => 0,
      perMaze: true,
    });
    scope.every(FLUSH_TICKS, () => this.flush());
    scope.on(events.mazeReplaced, () => {
      this.pages.clear();
      this.added = 0;
    });
  }

  get builtChunks(): number {
    return this.total.value + this.added;
  }

  stageOf(chunk: Chunk): number | undefined {
    const entry = this.pageOf(chunk).text.charAt(indexInPage(chunk));
    return entry === UNBUILT ? undefined : parseInt(entry, 16);
  }

  covers(area: Box): boolean {
    return chunksOfBox(area).every((chunk) => this.stageOf(chunk) !== undefined);
  }

  record(chunk: Chunk, stage: number): void {
    const page = this.pageOf(chunk);
    const index = indexInPage(chunk);
    if (page.text[index] === UNBUILT) this.added++;
    page.text = page.text.slice(0, index) + stage.toString(16) + page.text.slice(index + 1);
  }

  private pageOf({ cx, cz }: Chunk): Page {
    const key = chunkKey(cx >> 4, cz >> 4);
    let page = this.pages.get(key);
    if (!page) {
      const saved = this.store.worldOrInitial({
        key: `ledger/${cx >> 4},${cz >> 4}`,
        version: 1,
        schema: pageSchema,
        initial: () => UNBUILT.repeat(256),
        perMaze: true,
      });
      this.pages.set(key, (page = { saved, text: saved.value }));
    }
    return page;
  }

  /** Saves the pages that changed, and lets go of those that did not. */
  private flush(): void {
    for (const [key, page] of this.pages) {
      if (page.text === page.saved.value) this.pages.delete(key);
      else page.saved.set(page.text);
    }
    if (this.added > 0) this.total.set(this.builtChunks);
    this.added = 0;
  }
}

function indexInPage({ cx, cz }: Chunk): number {
  return (cx & 15) * 16 + (cz & 15);
}
