import type { Vector3 } from "@minecraft/server";
import { type CommandOutcome, runCommand } from "../commands/run-command";
import type { Line } from "../packs/language";
import { engineError } from "../script/script-classes";
import { give } from "../world/item-use";
import type { Item } from "../world/items";
import { teleport } from "../world/lifecycle";
import type { Form, FormValue, Screen } from "../world/screen";
import { type JoinOptions, logIn, logOut, respawn } from "../world/sessions";
import { PlayerHands } from "./player-hands";

/** A text or part of one, a pattern, or a translation key. */
export type Label = string | RegExp;

function indexOfLabel(lines: readonly Line[], label: Label): number {
  const tests: ((line: Line) => boolean)[] =
    typeof label === "string"
      ? [
          ({ text, keys }) => text === label || keys.some((key) => key === label || key.endsWith(`.${label}`)),
          ({ text }) => text.includes(label),
        ]
      : [({ text }) => label.test(text)];
  const index = tests.map((test) => lines.findIndex(test)).find((found) => found >= 0);
  if (index === undefined)
    throw new Error(`The form has no ${String(label)}. It has: ${lines.map(({ text }) => text).join(" | ")}`);
  return index;
}

/** A player, driven as a person would drive one. The members marked "God's eye" are for tests, not for bots. */
export class SimPlayer extends PlayerHands {
  logIn(options: JoinOptions = {}): void {
    logIn(this.host.engine, this.name, options);
  }

  logOut(): void {
    logOut(this.body);
  }

  respawn(): void {
    respawn(this.body);
  }

  /** Types a command, with or without its slash. Its answer also goes to the chat. */
  command(line: string): CommandOutcome {
    const { body } = this;
    const outcome = runCommand({ level: body.level, position: body.location, entity: body }, line);
    if (outcome.message && body.isValid) body.tell(outcome.message);
    return outcome;
  }

  /** While the chat or the inventory is open, forms come back `UserBusy`. */
  setBusy(isBusy: boolean): void {
    this.body.screen.isBusy = isBusy;
  }

  /** Presses a button of the open form. A number goes to the script unchecked, as a modified client could send it. */
  choose(button: number | Label): void {
    const selection = typeof button === "number" ? button : indexOfLabel(this.requireForm().buttons, button);
    this.takeForm().resolve({ canceled: false, selection });
  }

  /** Submits a modal form: all its values in order, or changes by label. Values are not checked. */
  submit(values: readonly FormValue[] | Readonly<Record<string, FormValue>> = {}): void {
    const { fields } = this.requireForm();
    const formValues = Array.isArray(values) ? values : fields.map(({ value }) => value);
    if (!Array.isArray(values))
      for (const [label, value] of Object.entries(values)) formValues[indexOfLabel(fields, label)] = value;
    this.takeForm().resolve({ canceled: false, formValues });
  }

  closeForm(): void {
    this.takeForm().resolve({ canceled: true, cancelationReason: "UserClosed" });
  }

  /** Answers with something that the game cannot parse, so that `show` rejects. */
  garbleForm(): void {
    this.takeForm().reject(
      engineError("FormRejectError", "The response was malformed.", { reason: "MalformedResponse" }),
    );
  }

  /** God's eye: puts the player somewhere, as an operator's `/tp` would. */
  teleport(location: Vector3, dimensionId = this.dimensionId): void {
    teleport(this.body, this.host.engine.level(dimensionId), location);
  }

  /** God's eye: adds to the inventory. */
  give(item: string | Item, amount = 1): void {
    const given = typeof item === "string" ? { typeId: item, amount } : item;
    give(this.body, { ...given, typeId: this.host.engine.content.item(given.typeId).id });
  }

  private requireForm(): Form {
    const { form } = this;
    if (!form) throw new Error(`${this.name} has no form open.`);
    return form;
  }

  private takeForm(): Screen["forms"][number]["answer"] {
    this.requireForm();
    return (this.body.screen.forms.shift() as Screen["forms"][number]).answer;
  }
}
