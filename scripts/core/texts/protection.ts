import type { TextTable } from "./text-table";

export const PROTECTION_TEXTS = {
  "protection.maze": {
    en: "You can build only in the Glade, shelters, villages and the Scorch.",
    fr: "On ne peut bâtir que dans la Clairière, les abris, les villages et la Terre Brûlée.",
  },
  "protection.precinct": {
    en: "The bunker is protected: only torches and lanterns.",
    fr: "Le bunker est protégé : torches et lanternes seulement.",
  },
  "protection.tooNear": { en: "That is too near protected ground.", fr: "C'est trop près d'une zone protégée." },
  "protection.portal": {
    en: "Portals do not work in this dimension.",
    fr: "Les portails ne fonctionnent pas dans cette dimension.",
  },
  "protection.enderChest": {
    en: "Ender chests are shut here, since each world has its own inventory.",
    fr: "Les coffres de l'End sont fermés ici, car chaque monde a son inventaire.",
  },
  "protection.teleport": {
    en: "Pearls and chorus fruit work only in the open Scorch.",
    fr: "Les perles et les chorus ne marchent qu'en pleine Terre Brûlée.",
  },
  "protection.wither": {
    en: "A wither cannot live in this dimension. Its parts are on the ground.",
    fr: "Un Wither ne peut pas vivre dans cette dimension. Ses éléments sont au sol.",
  },
  "protection.returned": {
    en: "You cannot be there, so you were brought back.",
    fr: "Cet endroit est interdit : retour en arrière.",
  },
  "unstuck.waiting": { en: "Unstuck: stand still for {0}", fr: "Déblocage : ne bougez pas pendant {0}" },
  "unstuck.done": { en: "You were moved to open ground.", fr: "Vous voilà en terrain dégagé." },
  "unstuck.cancelled": {
    en: "Unstuck was cancelled. Stand still for the whole wait.",
    fr: "Déblocage annulé. Ne bougez pas avant la fin de l'attente.",
  },
  "unstuck.resting": { en: "You can use Unstuck again in {0}.", fr: "Le déblocage sera de nouveau possible dans {0}." },
  "unstuck.onlyInside": {
    en: "Unstuck works only in the maze, the Scorch and the bunker.",
    fr: "Le déblocage ne marche que dans le labyrinthe, la Terre Brûlée et le bunker.",
  },
  "unstuck.moved": { en: "{0} was moved to open ground.", fr: "{0} est maintenant en terrain dégagé." },
  "unstuck.notMoved": {
    en: "{0} was not moved: they must be alive and in the maze dimension.",
    fr: "Impossible de déplacer {0} : il faut être en vie dans la dimension du labyrinthe.",
  },
} as const satisfies TextTable;
