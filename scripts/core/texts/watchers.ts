import type { TextTable } from "./text-table";

export const WATCHERS_TEXTS = {
  "watcher.name": { en: "Watcher", fr: "Guetteur" },
  "watcher.emerges": {
    en: "§3Something is digging its way out nearby",
    fr: "§3Quelque chose sort de terre, tout près",
  },
  "watcher.status": { en: "Watchers above ground: {0}.", fr: "Guetteurs en surface : {0}." },
  "infection.hud": { en: "§3Infection {0}/4", fr: "§3Infection {0}/4" },
  "infection.stage.1": {
    en: "§3Sculk has taken hold of you, and you grow hungry. Only a golden apple cures it.",
    fr: "§3Le sculk s'est emparé de vous et la faim vous gagne. Seule une pomme dorée en guérit.",
  },
  "infection.stage.2": {
    en: "§3The infection spreads, and your arms weaken.",
    fr: "§3L'infection progresse et vos bras faiblissent.",
  },
  "infection.stage.3": {
    en: "§3The infection has begun to hurt. Eat a golden apple.",
    fr: "§3L'infection commence à vous blesser. Mangez une pomme dorée.",
  },
  "infection.stage.4": {
    en: "§cThe infection is at its last stage. You can pass it to anyone near you.",
    fr: "§cL'infection est à son dernier stade. Vous pouvez la transmettre à ceux qui vous entourent.",
  },
  "infection.cured": { en: "§aThe infection is gone.", fr: "§aL'infection a disparu." },
  "infection.report": { en: "{0}: infection stage {1} of 4.", fr: "{0} : infection au stade {1} sur 4." },
} as const satisfies TextTable;
