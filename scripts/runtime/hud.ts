import { joined, type Message } from "../core/texts/message";
import type { Events } from "./events";
import type { Presence } from "./presence";
import type { Roster } from "./roster";
import type { Scope } from "./scope";

/** The order of the parts of the line. */
export const Urgency = { danger: 0, notice: 1, match: 2, heat: 3, compass: 4, clock: 5, hint: 6 } as const;

/** Asked about every online player, in any dimension, so answer from memory and without engine calls. */
export type HudSource = (presence: Presence) => Message | undefined;

const REFRESH_TICKS = 5;
/** The action bar starts to fade after about two seconds. */
const RESEND_TICKS = 35;
const MAX_PARTS = 3;
const SEPARATOR = "§r §8|§r ";

interface Line {
  notice?: { readonly message: Message; readonly until: number };
  shown: string;
  shownAt: number;
}

/** The one action-bar line. Nothing else may write to the action bar. */
export class Hud {
  private sources: { readonly urgency: number; readonly scope: Scope; readonly source: HudSource }[] = [];
  private readonly lines = new Map<Presence, Line>();

  constructor(
    private readonly scope: Scope,
    roster: Roster,
    events: Events,
  ) {
    this.add(scope, Urgency.notice, (presence) => {
      const notice = this.lines.get(presence)?.notice;
      return notice && notice.until > scope.now ? notice.message : undefined;
    });
    scope.on(events.quit, (presence) => this.lines.delete(presence));
    scope.every(1, () => {
      const { all } = roster;
      for (let index = scope.now % REFRESH_TICKS; index < all.length; index += REFRESH_TICKS) {
        this.refresh(all[index] as Presence);
      }
    });
  }

  /** The source is dropped when its scope closes. */
  add(scope: Scope, urgency: number, source: HudSource): void {
    const entry = { urgency, scope, source };
    this.sources = [...this.sources, entry].sort((a, b) => a.urgency - b.urgency);
    scope.onClose(() => (this.sources = this.sources.filter((other) => other !== entry)));
  }

  /** Shows a message for a while, in place of the last such message. Allowed in read-only callbacks. */
  notify(presence: Presence, message: Message, ticks = 60): void {
    this.lineOf(presence).notice = { message, until: this.scope.now + ticks };
  }

  private lineOf(presence: Presence): Line {
    let line = this.lines.get(presence);
    if (!line) this.lines.set(presence, (line = { shown: "", shownAt: 0 }));
    return line;
  }

  private refresh(presence: Presence): void {
    const parts: Message[] = [];
    for (const { scope, source } of this.sources) {
      if (parts.length === MAX_PARTS) break;
      try {
        const part = source(presence);
        if (part) parts.push(part);
      } catch (error) {
        if (presence.player.isValid) scope.report(error);
      }
    }
    const line = this.lineOf(presence);
    const content = parts.length === 0 ? "" : JSON.stringify(parts);
    if (content === line.shown && (content === "" || this.scope.now - line.shownAt < RESEND_TICKS)) return;
    line.shown = content;
    line.shownAt = this.scope.now;
    if (presence.player.isValid) presence.player.onScreenDisplay.setActionBar(content ? joined(parts, SEPARATOR) : " ");
  }
}
