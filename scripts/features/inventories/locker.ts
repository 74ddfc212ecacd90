import * as v from "valibot";
import { ownId } from "../../core/base/ids";
import { countSchema, type RecordDeclaration } from "../../core/rules/saved-record";
import { text } from "../../core/texts/message";
import { inventoryOf } from "../../engine/inventory";
import { StackVault, type Slots } from "../../engine/stack-vault";
import type { Context } from "../../runtime/feature";
import type { Presence } from "../../runtime/presence";
import type { Saved } from "../../runtime/saved-state";
import {
  conditionOf,
  conditionSchema,
  experiencePoints,
  FRESH_CONDITION,
  setCondition,
  setSlots,
  slotsOf,
  type Condition,
} from "./belongings";
import { itemSketchSchema, sketchOf, stackFrom } from "./item-sketch";

const lockerSchema = v.object({
  /** Where the player was when last looked at; a swap happens only on crossing over. */
  inside: v.boolean(),
  /** Whose inventory the player has on them; the other side's is stored. */
  carrying: v.picklist(["home", "maze"]),
  swaps: countSchema,
  stored: v.optional(
    v.object({
      ticket: v.object({ structure: v.string(), stamp: v.string() }),
      sketches: v.array(v.nullable(itemSketchSchema)),
      condition: conditionSchema,
    }),
  ),
});
type LockerRecord = v.InferOutput<typeof lockerSchema>;
type Stored = LockerRecord["stored"];

const LOCKER: RecordDeclaration<LockerRecord> = {
  key: "locker",
  version: 1,
  schema: lockerSchema,
  initial: () => ({ inside: false, carrying: "home", swaps: 0 }),
};

/** Earlier copies stay, so that a player whom a crash has rolled back still finds the one that their record names. */
const KEPT_COPIES = 8;
const MAX_POINTS_AT_ONCE = 16_777_216;

/**
 * One player's other inventory. Each change stores a new numbered copy first, and then changes the player and their
 * record within one tick. The record is saved on the player, so no crash can part it from what they carry.
 */
export class Locker {
  readonly saved: Saved<LockerRecord>;

  constructor(
    private readonly context: Context,
    private readonly presence: Presence,
  ) {
    this.saved = context.store.player(presence, LOCKER);
  }

  /** Stacks in storage. */
  get count(): number {
    return this.saved.value.stored?.sketches.filter(Boolean).length ?? 0;
  }

  swap(): void {
    const { player } = this.presence;
    const vault = this.vault();
    const incoming = this.fetch(vault);
    const condition = this.saved.value.stored?.condition ?? FRESH_CONDITION;
    this.commit(
      this.stow(vault, slotsOf(player), conditionOf(player)),
      this.saved.value.carrying === "home" ? "maze" : "home",
    );
    setSlots(player, incoming);
    setCondition(player, condition);
  }

  /** Adds the stored experience, and as many stored stacks as have a free slot, to what the player carries. */
  handBack(): void {
    const { player } = this.presence;
    const inventory = inventoryOf(player);
    const vault = this.vault();
    const waiting = this.fetch(vault).filter((stack) => stack !== undefined);
    const handed = waiting.splice(0, inventory.emptySlotsCount);
    const points = experiencePoints(this.saved.value.stored?.condition ?? FRESH_CONDITION);
    this.commit(waiting.length > 0 ? this.stow(vault, waiting, FRESH_CONDITION) : undefined, "home");
    for (const stack of handed) inventory.addItem(stack);
    if (points > 0) player.addExperience(Math.min(points, MAX_POINTS_AT_ONCE));
  }

  private vault(): StackVault {
    return new StackVault(this.presence.player.dimension, this.presence.player.location);
  }

  private commit(stored: Stored, carrying: LockerRecord["carrying"]): void {
    this.saved.update({ stored, carrying, swaps: this.saved.value.swaps + 1 });
    this.presence.forgetInventory();
  }

  private stow(vault: StackVault, slots: Slots, condition: Condition): Stored {
    const number = this.saved.value.swaps + 1;
    const ticket = {
      structure: ownId(`locker_${this.presence.id.replace(/\W/g, "n")}_${number % KEPT_COPIES}`),
      // After a rollback a number comes round again, for other contents.
      stamp: `${number}-${Math.floor(Math.random() * 1e9)}`,
    };
    vault.store(ticket, slots);
    return { ticket, condition, sketches: slots.map((stack) => (stack ? sketchOf(stack) : null)) };
  }

  private fetch(vault: StackVault): Slots {
    const { stored } = this.saved.value;
    if (!stored || this.count === 0) return [];
    const slots = vault.fetch(stored.ticket);
    if (slots) return slots;
    this.presence.player.sendMessage(text("inventory.rebuilt"));
    console.warn(
      `[Maze Escape] The stored inventory of ${this.presence.name} was not saved before a crash; it was rebuilt from its description.`,
    );
    return stored.sketches.map((sketch) => (sketch ? stackFrom(sketch, this.context.scope.report) : undefined));
  }
}
