import { ADMIN_TEXTS } from "./admin";
import { ARCADE_TEXTS } from "./arcade";
import { BUNKER_TEXTS } from "./bunker";
import { CLOCK_TEXTS } from "./clock";
import { COMMANDS_TEXTS } from "./commands";
import { CROSSING_TEXTS } from "./crossing";
import { DUEL_TEXTS } from "./duel";
import { ELEVATOR_TEXTS } from "./elevator";
import { JOURNAL_TEXTS } from "./journal";
import { MAZE_TEXTS } from "./maze";
import { PROTECTION_TEXTS } from "./protection";
import { RUNES_TEXTS } from "./runes";
import { SCORCH_TEXTS } from "./scorch";
import { SELFTEST_TEXTS } from "./selftest";
import { STORY_TEXTS } from "./story";
import { WATCHERS_TEXTS } from "./watchers";

/** Every text that a player can see. The build writes the language files from it. */
export const ALL_TEXTS = {
  "pack.name": { en: "Maze Escape", fr: "Maze Escape" },
  "pack.description": {
    en: "Pull the lever. Survive the maze. Find the way home.",
    fr: "Tirez le levier. Survivez au labyrinthe. Retrouvez le chemin de la maison.",
  },
  ...COMMANDS_TEXTS,
  ...ELEVATOR_TEXTS,
  ...MAZE_TEXTS,
  ...CLOCK_TEXTS,
  ...WATCHERS_TEXTS,
  ...RUNES_TEXTS,
  ...JOURNAL_TEXTS,
  ...PROTECTION_TEXTS,
  ...SCORCH_TEXTS,
  ...BUNKER_TEXTS,
  ...ARCADE_TEXTS,
  ...STORY_TEXTS,
  ...DUEL_TEXTS,
  ...CROSSING_TEXTS,
  ...ADMIN_TEXTS,
  ...SELFTEST_TEXTS,
} as const;

export type TextKey = keyof typeof ALL_TEXTS;
