import type { TextTable } from "./text-table";

export const SELFTEST_TEXTS = {
  "selftest.started": { en: "§6Maze Escape {0} self-test", fr: "§6Autotest de Maze Escape {0}" },
  "selftest.running": { en: "§cA self-test is already running.", fr: "§cUn autotest est déjà en cours." },
  "selftest.pass": { en: "§aPASS§r {0}", fr: "§aOK§r {0}" },
  "selftest.fail": { en: "§cFAIL§r {0} {1}", fr: "§cÉCHEC§r {0} {1}" },
  "selftest.note": { en: "§7NOTE§r {0}: {1}", fr: "§7NOTE§r {0} : {1}" },
  "selftest.summary": {
    en: "§6Self-test: {0} passed, {1} failed. Please paste these lines into any bug report.",
    fr: "§6Autotest : {0} réussites, {1} échecs. Merci de joindre ces lignes à tout rapport de bogue.",
  },
} as const satisfies TextTable;
