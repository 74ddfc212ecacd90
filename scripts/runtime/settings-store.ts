import * as v from "valibot";
import type { RecordDeclaration } from "../core/rules/saved-record";
import {
  DEFAULT_SETTINGS,
  parseSetting,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  type SettingValue,
} from "../core/rules/settings";
import { PACK_SETTINGS } from "./build-info";
import type { Events } from "./events";
import type { Saved, Store } from "./saved-state";

type Changes = Record<string, unknown>;

const allAllowed = (changes: Changes): boolean =>
  SETTING_KEYS.every((key) => !(key in changes) || parseSetting(key, changes[key]) !== undefined);

/** Only what an operator changed is saved, so a rebuilt pack's new defaults reach the rest. */
const CHANGED_SETTINGS: RecordDeclaration<Changes> = {
  key: "settings",
  version: 1,
  schema: v.pipe(v.record(v.string(), v.unknown()), v.check(allAllowed, "a setting is out of range")),
  initial: () => ({}),
};

export class SettingsStore {
  readonly defaults: Settings = { ...DEFAULT_SETTINGS, ...PACK_SETTINGS };
  /** Read it at each use: it is replaced when a setting changes. */
  current: Settings;
  private readonly changes: Saved<Changes>;

  constructor(
    store: Store,
    private readonly events: Events,
  ) {
    this.changes = store.worldOrInitial(CHANGED_SETTINGS);
    this.current = this.merged();
  }

  /** Takes a value from `parseSetting`, or undefined for the pack's default. */
  change(key: SettingKey, value: SettingValue | undefined): void {
    this.changes.update({ [key]: value });
    this.current = this.merged();
    this.events.settingChanged.emit({ key });
  }

  private merged(): Settings {
    const entries = SETTING_KEYS.map((key) => [key, parseSetting(key, this.changes.value[key]) ?? this.defaults[key]]);
    return Object.fromEntries(entries) as Settings;
  }
}
