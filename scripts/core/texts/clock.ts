import type { TextTable } from "./text-table";

export const CLOCK_TEXTS = {
  "clock.untilDusk": { en: "§eGates close in {0}", fr: "§eFermeture des portes dans {0}" },
  "clock.untilDawn": { en: "§9Gates open in {0}", fr: "§9Ouverture des portes dans {0}" },
  "clock.warning": {
    en: "§6Dusk in {0}. Get back to the Glade!",
    fr: "§6Crépuscule dans {0}. Rentrez à la Clairière !",
  },
  "clock.dusk": {
    en: "§cNight {0}. The gates close and the walls move.",
    fr: "§cNuit {0}. Les portes se ferment et les murs bougent.",
  },
  "clock.dawn": { en: "§aDay {0}. The gates open.", fr: "§aJour {0}. Les portes s'ouvrent." },
  "clock.status": { en: "Day {0}: {1}", fr: "Jour {0} : {1}" },
  "bed.notHere": {
    en: "§cBeds work only in the Glade and the Scorch.",
    fr: "§cLes lits ne servent que dans la Clairière et la Terre Brûlée.",
  },
  "bed.notNight": {
    en: "§7You can sleep only during the maze's night.",
    fr: "§7Vous ne pouvez dormir que pendant la nuit du labyrinthe.",
  },
  "bed.respawnSet": { en: "§7You will wake at this bed.", fr: "§7Vous vous réveillerez à ce lit." },
  "bed.sleeping": {
    en: "§9Asleep: {0} of {1}. Sneak to get up.",
    fr: "§9Endormis : {0} sur {1}. Accroupissez-vous pour vous lever.",
  },
} as const satisfies TextTable;
