import type { TextTable } from "./text-table";

export const ELEVATOR_TEXTS = {
  "elevator.sign.door": {
    en: "§eMAZE ESCAPE\n§fTo the Maze.\n§fThe way back\n§fis long.",
    fr: "§eMAZE ESCAPE\n§fAu labyrinthe.\n§fLe retour\n§fsera long.",
  },
  "elevator.sign.lever": {
    en: "§fPull the lever:\n§feveryone in\n§fthe cabin\n§cgoes down.",
    fr: "§fTirez le levier :\n§ftoute la\n§fcabine\n§cdescend.",
  },
  "elevator.greeting": {
    en: "§6Maze Escape§r: an elevator stands at {0}. Its lever takes everyone in the cabin down into a giant maze. The way back is long.",
    fr: "§6Maze Escape§r : un ascenseur se dresse en {0}. Son levier fait descendre toute la cabine dans un labyrinthe géant. Le retour sera long.",
  },
  "elevator.descending": { en: "§7Going down...", fr: "§7Descente en cours..." },
  "elevator.building": {
    en: "§7Going down... A new maze is being built, which can take a few minutes.",
    fr: "§7Descente en cours... Un nouveau labyrinthe se construit, ce qui peut prendre quelques minutes.",
  },
  "elevator.failed": {
    en: "§cThe elevator has jammed. Pull the lever again, or ask an operator to look at /mazeescape status.",
    fr: "§cL'ascenseur s'est bloqué. Tirez de nouveau le levier, ou demandez à un opérateur de consulter /mazeescape status.",
  },
  "elevator.protected": { en: "§7The elevator cannot be broken.", fr: "§7L'ascenseur est incassable." },
  "elevator.status": { en: "Elevator: {0}", fr: "Ascenseur : {0}" },
  "elevator.moved": { en: "The elevator now stands at {0}.", fr: "L'ascenseur se trouve désormais en {0}." },
  "elevator.displaced": {
    en: "§eThe land 24 blocks east of spawn is built on or too steep, so the elevator stands at {0}. /mazeescape elevator move brings it to you.",
    fr: "§eLe terrain à 24 blocs à l'est du point d'apparition est bâti ou trop pentu : l'ascenseur est en {0}. /mazeescape elevator move l'amène près de vous.",
  },
  "elevator.noSite": {
    en: "§eNo site for the elevator yet. Stand on open, natural land and use /mazeescape elevator move.",
    fr: "§ePas encore de site pour l'ascenseur. Placez-vous sur un terrain naturel dégagé et utilisez /mazeescape elevator move.",
  },
  "elevator.overworldOnly": {
    en: "§cThe elevator can stand only in the Overworld.",
    fr: "§cL'ascenseur ne peut se trouver qu'à la Surface.",
  },
  "elevator.busy": {
    en: "§cThe elevator is busy. Try again in a moment.",
    fr: "§cL'ascenseur est occupé. Réessayez dans un instant.",
  },
  "elevator.uninstalled": {
    en: "§eUninstalled. /mazeescape elevator move switches the add-on on again.",
    fr: "§eDésinstallé. /mazeescape elevator move remet l'extension en marche.",
  },

  "journey.moved": { en: "Moved {0}.", fr: "Déplacement de {0} effectué." },
  "journey.notMoved": {
    en: "§c{0} could not be moved: dead, offline or sent elsewhere.",
    fr: "§cImpossible de déplacer {0} : mort, déconnexion ou autre trajet.",
  },
  "journey.notInside": {
    en: "§cNot in the maze or the arcade: {0}",
    fr: "§cNi dans le labyrinthe ni à l'arcade : {0}",
  },
  "journey.bedBlocked": {
    en: "§eYour bed was missing or obstructed, so it is no longer your respawn point.",
    fr: "§eVotre lit a disparu ou est obstrué : il n'est plus votre point de réapparition.",
  },
  "journey.checkpointBlocked": {
    en: "§eYour respawn point is blocked, so you are back in the Box.",
    fr: "§eVotre point de réapparition est obstrué : vous voilà de retour dans la Boîte.",
  },
  "journey.closed": { en: "§eThe maze is closed.", fr: "§eLe labyrinthe est fermé." },
  "journey.regenerated": {
    en: "§eThe maze you were in has been replaced by a new one, so you are back at the elevator.",
    fr: "§eVotre labyrinthe a été remplacé par un nouveau : vous voilà de retour à l'ascenseur.",
  },

  "status.maze": {
    en: "Maze {0}: seed {1}, {2} rings, players inside: {3}",
    fr: "Labyrinthe {0} : graine {1}, {2} anneaux, joueurs présents : {3}",
  },
  "status.mazeUnknown": {
    en: "§cThe saved maze cannot be read, so it is closed.",
    fr: "§cLe labyrinthe enregistré est illisible : il est fermé.",
  },
  "status.building": {
    en: "Chunks built: {0}, jobs waiting: {1}",
    fr: "Tronçons construits : {0}, tâches en attente : {1}",
  },
  "status.cost": {
    en: "Time per tick: {0} ms lately, {1} ms at worst",
    fr: "Temps par tick : {0} ms récemment, {1} ms au pire",
  },
  "status.noFaults": { en: "§aNo errors.", fr: "§aAucune erreur." },
  "status.fault": { en: "§c{0}: {1} (x{2})", fr: "§c{0} : {1} (x{2})" },
  "status.unreadable": {
    en: "§cMaze Escape, {0}: {1}. The data has been left as it is. Install the newest version, or restore a backup of the world.",
    fr: "§cMaze Escape, {0} : {1}. Les données sont restées intactes. Installez la dernière version ou restaurez une sauvegarde du monde.",
  },
} as const satisfies TextTable;
