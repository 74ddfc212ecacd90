import type { Vector3 } from "@minecraft/server";
import type { Line, Slot } from "../../sim";
import { type Bot, type Task, wait, waitFor } from "../bot";
import { makeRoom } from "../gear";

export const CODE_LENGTH = 8;
const RUNE_COMPASS = "maze_escape:rune_compass";
const EXIT_COMPASS = "maze_escape:exit_compass";
const JOURNAL = "maze_escape:journal";
/** The needle of a compass that was just taken in hand has settled by then. */
export const NEEDLE_TICKS = 12;

/** The room that a rune compass's tooltip names. A digit after § is a colour. */
function tunedRoom(item: Slot): number | undefined {
  const digit = item?.typeId === RUNE_COMPASS ? /(?<!§)\d/.exec(JSON.stringify(item.lore ?? [])) : null;
  return digit ? Number(digit[0]) : undefined;
}

/** What a bot has gathered from messages, compasses and its journal. */
export class Notebook {
  /** The name of the rune at each place in the code, from 1. */
  readonly runes = new Map<number, string>();
  /** Where the compasses for unread runes lead, by place in the code. */
  readonly leads = new Map<number, Vector3>();
  exit: Vector3 | undefined;
  isExitOpen = false;
  private lastHeard: Line | undefined;

  constructor(private readonly bot: Bot) {}

  get needsCompasses(): boolean {
    return !this.exit || (!this.isExitOpen && this.runes.size + this.leads.size < CODE_LENGTH);
  }

  /** Reads the action bar and what is new in the chat. */
  listen(): void {
    const { chat, actionBar } = this.bot.player;
    for (let index = chat.length - 1; index >= 0 && chat[index] !== this.lastHeard; index--)
      this.read(chat[index] as Line);
    this.lastHeard = chat.at(-1);
    if (actionBar) this.read(actionBar);
  }

  /** Takes each new compass in hand and notes where it leads. */
  *readCompasses(): Task {
    const { bot, leads } = this;
    const { player } = bot;
    for (const item of player.inventory) {
      const room = tunedRoom(item);
      const isNew = room ? !leads.has(room) && !this.runes.has(room) : item?.typeId === EXIT_COMPASS && !this.exit;
      if (!isNew || !player.inventory.includes(item)) continue;
      player.hold(player.inventory.indexOf(item));
      const heldSince = bot.tick;
      yield* wait(NEEDLE_TICKS);
      const target = player.waypoints[0]?.location;
      if (!target || player.held !== item || bot.tick > heldSince + NEEDLE_TICKS) continue;
      if (room) leads.set(room, target);
      else this.exit = target;
      bot.note(room ? `Has the compass for rune ${room}` : "Has the exit compass");
    }
  }

  /** Takes the journal's offer to replace compasses, if it makes one. That covers those that others have found. */
  *consultJournal(): Task {
    const { player } = this.bot;
    if (player.count(JOURNAL) === 0) return;
    makeRoom(player, 6);
    player.useItem(JOURNAL);
    const form = yield* waitFor(() => player.form, 20);
    const button = form?.buttons.findIndex(({ keys }) => keys.includes("maze_escape.journal.replace")) ?? -1;
    if (button >= 0) player.choose(button);
    else if (form) player.closeForm();
    yield* wait(5);
  }

  private read({ text, keys }: Line): void {
    if (keys.some((key) => /\.exit\.(opened|alreadyOpen)$/.test(key))) this.isExitOpen = true;
    const [, place, name] = /rune (\d) of the code: (\w+)/i.exec(text) ?? [];
    if (!name || this.runes.has(Number(place))) return;
    this.runes.set(Number(place), name);
    this.leads.delete(Number(place));
    this.bot.note(`Learns rune ${place}: ${name}`);
    if (this.runes.size === CODE_LENGTH) this.bot.reach("runes", "Knows all eight runes");
  }
}
