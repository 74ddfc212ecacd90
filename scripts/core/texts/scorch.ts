import type { TextTable } from "./text-table";

export const SCORCH_TEXTS = {
  "item.maze_escape:sun_hood.name": { en: "Sun Hood", fr: "Capuche pare-soleil" },
  "item.maze_escape:dust_mask.name": { en: "Dust Mask", fr: "Masque anti-poussière" },
  "item.maze_escape:reactor_vest.name": { en: "Reactor Vest", fr: "Gilet du réacteur" },
  "item.maze_escape:iced_tea.name": { en: "Iced Tea", fr: "Thé glacé" },
  "scorch.sent": { en: "{0} is now in the Scorch.", fr: "{0} est maintenant dans la Terre Brûlée." },
  "scorch.notSent": {
    en: "{0} could not be moved to the Scorch.",
    fr: "Impossible d'envoyer {0} dans la Terre Brûlée.",
  },
  "heat.stage.warm": {
    en: "§eThe sun is getting to you. Find shade, cover up or drink.",
    fr: "§eLe soleil tape. Cherchez l'ombre, couvrez-vous ou buvez.",
  },
  "heat.stage.parched": { en: "§6The heat is making you hungry.", fr: "§6La chaleur vous affame." },
  "heat.stage.exhausted": {
    en: "§6The heat is making you weak and slow.",
    fr: "§6La chaleur vous affaiblit et vous ralentit.",
  },
  "heat.stage.stroke": { en: "§cHeat stroke! Get out of the sun.", fr: "§cCoup de chaleur ! Mettez-vous à l'ombre." },
  "heat.stage.burning": { en: "§4You are burning up!", fr: "§4Vous êtes en train de brûler !" },
  "heat.gauge.sun": { en: "Heat {0} §erising", fr: "Chaleur {0} §een hausse" },
  "heat.gauge.shade": { en: "Heat {0} §bfalling", fr: "Chaleur {0} §ben baisse" },
  "heat.gauge.stroke": { en: "Heat {0} §cheat stroke", fr: "Chaleur {0} §ccoup de chaleur" },
  "heat.died": {
    en: "§cYou died of heat stroke. Any block over your head gives shade.",
    fr: "§cUn coup de chaleur a eu raison de vous. Tout bloc au-dessus de votre tête fait de l'ombre.",
  },
  "heat.report": { en: "Heat of {0}: {1} of {2}.", fr: "Chaleur de {0} : {1} sur {2}." },
  "heat.hint.protects": {
    en: "§6Heat protection:§r {0} percent",
    fr: "§6Protection contre la chaleur :§r {0} pour cent",
  },
  "heat.hint.protectsDetails": {
    en: "Worn in the Scorch, it keeps off {0} percent of the sun. Only your best piece counts.",
    fr: "Dans la Terre Brûlée, cet équipement arrête {0} pour cent du soleil. Seule votre meilleure pièce compte.",
  },
  "heat.hint.cools": { en: "§bCooling:§r {0}", fr: "§bRafraîchit :§r {0}" },
  "heat.hint.coolsDetails": {
    en: "Eating or drinking it takes away {0} heat, out of at most {1}.",
    fr: "Une fois consommé, retire {0} points de chaleur sur un maximum de {1}.",
  },
  "storm.warning": { en: "§6Sandstorm in {0} s: find a roof", fr: "§6Tempête de sable dans {0} s : abritez-vous" },
  "storm.status.blowing": {
    en: "A sandstorm is blowing for another {0}.",
    fr: "Une tempête de sable souffle encore pendant {0}.",
  },
  "storm.status.calm": { en: "Next sandstorm in {0}.", fr: "Prochaine tempête de sable dans {0}." },
  "storm.started": { en: "A sandstorm rises. It will last {0}.", fr: "Une tempête de sable se lève. Elle durera {0}." },
  "storm.stopped": { en: "The sandstorm is over.", fr: "La tempête de sable est terminée." },
  "storm.none": { en: "There is no sandstorm to stop.", fr: "Il n'y a aucune tempête de sable à arrêter." },
} as const satisfies TextTable;
