import {
  DEFAULT_ATTACKS,
  MAX_EVENTS,
  MAX_LIST,
  MAX_POINTS,
  type EventType,
  type StoryEvent,
} from "../../../scripts/core/games/story/model";
import type { WallGrid } from "../../../scripts/core/games/story/walls";
import { isObject, type JsonValue } from "../json-value";
import {
  expectedText,
  readAttack,
  readAttacks,
  readCell,
  readHero,
  readIcon,
  readLine,
  readObject,
  readPlace,
} from "./parts";

export const COMMON_KEYS = ["type", "r", "c", "message", "icon", "once", "visible", "rewards"] as const;
export const OWN_KEYS = {
  start: [],
  win: [],
  fight: ["opponent", "hp", "whoplays", "attacks"],
  learn: ["attack"],
  light: [],
  message: [],
  metrix: ["metrix", "effect", "points"],
  move: ["to"],
  mutate: ["hero"],
  object: ["object"],
  over: [],
  protected: ["success"],
  question: ["success", "failure"],
  reveal: ["cells"],
} as const satisfies Record<EventType, readonly string[]>;

export const EVENT_TYPES = Object.keys(OWN_KEYS) as EventType[];

type Fields = Record<(typeof COMMON_KEYS)[number] | (typeof OWN_KEYS)[EventType][number], JsonValue>;
type Common = Pick<StoryEvent, "cell" | "message" | "icon" | "once" | "visible" | "rewards">;

function readDoor(success: JsonValue, common: Common): StoryEvent {
  const fields = success.fields(["object", "attack", "message", "icon"]);
  const [needsObject, needsAttack] = [fields.object.optional?.text(), fields.attack.optional?.text()];
  if (needsObject === undefined && needsAttack === undefined) {
    throw success.fatal(
      "nothing opens this door",
      'Add "object" with an object\'s type, or "attack" with an attack\'s name',
    );
  }
  return { ...common, type: "protected", needsObject, needsAttack, success: readLine(fields) };
}

function readQuestion({ success, failure }: Fields, common: Common): StoryEvent {
  const fields = success.fields(["answers", "answer", "message", "icon"]);
  const answers = (fields.answers.optional ?? fields.answer).list(MAX_LIST).map((answer) => answer.text());
  if (answers.length === 0)
    throw fields.answers.fatal("the question has no answer", 'Write "answers": ["one", "another"]');
  if (fields.answer.given && fields.answers.given)
    fields.answer.warn('this is ignored beside "answers"', "Move it there");
  if (!failure.given) failure.warn("this is missing", 'Add it, with the "message" for a wrong answer');
  const wrong = failure.given ? readLine(failure.fields(["message", "icon"])) : { message: "", icon: "" };
  return { ...common, type: "question", answers, success: readLine(fields), failure: wrong };
}

function readDetails(type: EventType, fields: Fields, common: Common, grid: WallGrid): StoryEvent {
  switch (type) {
    case "fight":
      return {
        ...common,
        type,
        opponent: expectedText(fields.opponent, ""),
        hp: fields.hp.whole(1, MAX_POINTS),
        opponentFirst: fields.whoplays.optional?.word(["hero", "opponent"]) === "opponent",
        attacks: readAttacks(fields.attacks) ?? DEFAULT_ATTACKS,
      };
    case "learn":
      return { ...common, type, attack: readAttack(fields.attack) };
    case "metrix": {
      fields.metrix.optional?.word(["hp"]);
      const points = fields.points.whole(0, MAX_POINTS);
      return { ...common, type, change: fields.effect.word(["earn", "lose"]) === "earn" ? points : 0 - points };
    }
    case "move":
      return { ...common, type, to: readPlace(fields.to, grid) };
    case "mutate":
      if (!fields.hero.given)
        fields.hero.warn("this is missing, so only the attacks are reset", "Add what the hero turns into");
      return { ...common, type, hero: readHero(fields.hero) };
    case "object":
      return { ...common, type, object: readObject(fields.object) };
    case "protected":
      return readDoor(fields.success, common);
    case "question":
      return readQuestion(fields, common);
    case "reveal":
      if (!fields.cells.given) throw fields.cells.mustBe('a list of cells, such as [{"r": 0, "c": 2}]');
      return { ...common, type, cells: fields.cells.list(grid.walls.length).map((cell) => readPlace(cell, grid)) };
    default:
      return { ...common, type };
  }
}

/** Flattens a file's events, and their rewards, into one table. */
export class EventTable {
  readonly events: StoryEvent[] = [];
  /** Where in the file each event is. */
  readonly sources: JsonValue[] = [];

  constructor(private readonly grid: WallGrid) {}

  /** Returns the index of the event, which has a cell only if it is `placed`. */
  add(value: JsonValue, placed: boolean): number {
    if (this.events.length === MAX_EVENTS) {
      throw value.fatal(`there are more than ${MAX_EVENTS} events, counting rewards`, "Use fewer");
    }
    if (!isObject(value.raw)) throw value.mustBe("an event, between { and }");
    const type = value.member("type").word(EVENT_TYPES);
    if (type === "start" && !placed) throw value.fatal("a start can't be a reward or a random event", 'Use a "move"');
    const fields = value.fields([...COMMON_KEYS, ...OWN_KEYS[type]]) as Fields;
    const common: Common = {
      cell: placed ? readCell(fields, this.grid) : undefined,
      message: type === "light" ? (fields.message.optional?.text() ?? "") : expectedText(fields.message, ""),
      icon: readIcon(fields.icon),
      once: fields.once.optional?.flag() ?? true,
      visible: fields.visible.optional?.flag() ?? true,
      rewards: [],
    };
    const event = readDetails(type, fields, common, this.grid);
    const index = this.events.push(event) - 1;
    this.sources.push(value);
    // The JSON reader has already bounded how deep this goes.
    event.rewards = fields.rewards.list(MAX_EVENTS).map((reward) => this.add(reward, false));
    return index;
  }
}
