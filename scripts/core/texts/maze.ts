import type { TextTable } from "./text-table";

export const MAZE_TEXTS = {
  "walls.status": {
    en: "Wall shifts so far: {0} (step {1} of a cycle of {2})",
    fr: "Déplacements des murs : {0} (étape {1} d'un cycle de {2})",
  },
  "trap.pit": { en: "§6A pit! Climb out by the ladder.", fr: "§6Une fosse ! Remontez par l'échelle." },
  "den.wakes": { en: "§cSomething stirs nearby.", fr: "§cQuelque chose remue tout près." },
} as const satisfies TextTable;
