import { chainChecksum, fetchMessage, MAX_PIECES_A_FETCH, type Offer, type Piece } from "./exchange";
import { NestingGuard } from "./nesting-guard";

/** Puts one pack's content together from its pieces, which it takes in order. */
export class Download {
  private readonly texts: string[] = [];
  private readonly guard = new NestingGuard();
  private checksum = 0;

  constructor(readonly offer: Offer) {}

  get received(): number {
    return this.texts.length;
  }

  get complete(): boolean {
    return this.received === this.offer.pieces;
  }

  /** What to ask for next, and how many pieces will have been received once it is answered. */
  nextRequest(): { message: string; until: number } {
    const count = Math.min(MAX_PIECES_A_FETCH, this.offer.pieces - this.received);
    return { message: fetchMessage(this.offer, this.received, count), until: this.received + count };
  }

  /** Ignores a piece that is damaged, repeated, out of turn or another pack's. Throws when it nests too deep. */
  accept({ id, index, checksum, text }: Piece): void {
    if (this.complete || id !== this.offer.id || index !== this.received) return;
    if (chainChecksum(this.checksum, text) !== checksum) return;
    this.guard.scan(text);
    this.texts.push(text);
    this.checksum = checksum;
  }

  /** Still to be validated by the game that it is for. */
  content(): unknown {
    if (!this.complete || this.checksum !== this.offer.checksum) throw new Error("Its checksum does not match.");
    return JSON.parse(this.texts.join(""));
  }
}
