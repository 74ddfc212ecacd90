import type { Offer, PackKind } from "../../core/imports/exchange";
import type { Scope } from "../scope";

/** An imported pack did not deliver, or delivered something unusable. The player can be told; it is no fault of ours. */
export class PackError extends Error {}

/** The catalogue of the packs that `maze-escape import` wrote and that are switched on in this world. */
export interface PacksService {
  /** Asks the packs, which takes a few ticks. Sorted by name. An offer's `name` is a file's text: use `plain`. */
  list(kind: PackKind): Promise<Offer[]>;
  /**
   * A pack's content, as JSON that the caller must validate; a maze's goes through `validateMaze`, by `scope.work`.
   * Rejects with a {@link PackError}. Like `scope.wait`, it never settles once the scope has closed.
   */
  fetch(scope: Scope, offer: Offer): Promise<unknown>;
}
