import type { Player } from "@minecraft/server";
import { ownId } from "../core/base/ids";
import { decodeRecord, encodeRecord, type RecordDeclaration } from "../core/rules/saved-record";
import { world } from "../engine/game";
import {
  fitsOneProperty,
  readJsonProperty,
  replaceShortProperty,
  writeJsonProperty,
  type PropertyHolder,
} from "../engine/long-property";
import { causeOf, UnreadableStateError, type Faults } from "./faults";

/** A saved value, read once and then kept in memory. Treat it as immutable, and write on change, not every tick. */
export class Saved<Value> {
  /** Why the stored data could not be read. It is then never overwritten, and changes last only until a restart. */
  readonly damage: UnreadableStateError | undefined;
  private current: Value;
  private generation: number;
  /** What this object last wrote, if that was short. */
  private written: string | undefined;

  constructor(
    private readonly holder: PropertyHolder,
    private readonly declaration: RecordDeclaration<Value>,
    private readonly currentGeneration: () => number,
  ) {
    this.generation = declaration.perMaze ? currentGeneration() : 0;
    try {
      const json = readJsonProperty(holder, ownId(declaration.key));
      this.current = json === undefined ? declaration.initial() : decodeRecord(declaration, json, this.generation);
    } catch (error) {
      const cause = causeOf(error);
      this.damage = new UnreadableStateError(`saved data "${declaration.key}" cannot be read: ${cause}`);
      this.current = declaration.initial();
    }
  }

  get value(): Value {
    if (this.declaration.perMaze && this.generation !== this.currentGeneration()) {
      this.generation = this.currentGeneration();
      this.current = this.declaration.initial();
    }
    return this.current;
  }

  set(value: Value): void {
    if (this.declaration.perMaze) this.generation = this.currentGeneration();
    this.current = value;
    this.write(encodeRecord(this.declaration, value, this.generation));
  }

  /** Replaces some fields of an object. */
  update(fields: Partial<Value>): void {
    this.set({ ...this.value, ...fields });
  }

  /** Back to the initial value, with nothing stored. */
  clear(): void {
    this.current = this.declaration.initial();
    this.write(undefined);
  }

  private write(json: string | undefined): void {
    if (this.damage) return;
    const key = ownId(this.declaration.key);
    const short = fitsOneProperty(json) ? json : undefined;
    if (short === undefined || this.written === undefined) writeJsonProperty(this.holder, key, json);
    else if (short !== this.written) replaceShortProperty(this.holder, key, short);
    this.written = short;
  }
}

/** Opens versioned, validated records. Open each world record once, and keep it. */
export class Store {
  private readonly byPlayer = new Map<string, Map<string, unknown>>();

  constructor(
    private readonly faults: Faults,
    private readonly generation: () => number,
  ) {}

  /** Throws when the data is unreadable, which at start-up switches the feature off and tells the operators. */
  world<Value>(declaration: RecordDeclaration<Value>): Saved<Value> {
    const saved = new Saved(world, declaration, this.generation);
    if (saved.damage) throw saved.damage;
    return saved;
  }

  /** For data that the add-on can run without: if it is unreadable, operators are told and the initial value stands in. */
  worldOrInitial<Value>(declaration: RecordDeclaration<Value>): Saved<Value> {
    return this.reported("saved state", new Saved(world, declaration, this.generation));
  }

  /**
   * A record on a player, so that a crash rolls it back together with their place and inventory. Calling this again
   * is free. Unreadable data is handled as in {@link worldOrInitial}, so that one player cannot stop a feature.
   */
  player<Value>(
    who: { readonly id: string; readonly player: Player },
    declaration: RecordDeclaration<Value>,
  ): Saved<Value> {
    let records = this.byPlayer.get(who.id);
    if (!records) this.byPlayer.set(who.id, (records = new Map()));
    let saved = records.get(declaration.key) as Saved<Value> | undefined;
    if (!saved) {
      saved = new Saved(who.player, declaration, this.generation);
      if (saved.damage) this.reported(`saved state of ${who.player.name}`, saved);
      records.set(declaration.key, saved);
    }
    return saved;
  }

  forgetPlayer(id: string): void {
    this.byPlayer.delete(id);
  }

  private reported<Value>(source: string, saved: Saved<Value>): Saved<Value> {
    if (saved.damage) this.faults.report(source, saved.damage);
    return saved;
  }
}
