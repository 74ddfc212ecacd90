import type { TextTable } from "./text-table";

export const ADMIN_TEXTS = {
  "menu.title": { en: "Maze Escape", fr: "Maze Escape" },
  "menu.choose": { en: "Choose", fr: "Choisissez" },
  "menu.needsPlayer": {
    en: "§cOnly a player can open the menu. /mazeescape help lists the actions.",
    fr: "§cSeul un joueur peut ouvrir le menu. /mazeescape help liste les actions.",
  },
  "confirm.how": {
    en: "§eTo go ahead, use /mazeescape {0} confirm within a minute.",
    fr: "§ePour continuer, utilisez /mazeescape {0} confirm d'ici une minute.",
  },
  "confirm.first": {
    en: "§cUse /mazeescape {0} first, and confirm within a minute.",
    fr: "§cUtilisez d'abord /mazeescape {0}, puis confirmez d'ici une minute.",
  },
  "regenerate.warning": {
    en: "This starts a new maze, code and bunker. All builds, chests and pets in the maze and the Scorch will be lost. Players are brought home with what they carry.",
    fr: "Ceci crée un nouveau labyrinthe, un nouveau code et un nouveau bunker. Les constructions, coffres et animaux apprivoisés du labyrinthe et de la Terre Brûlée seront perdus. Les joueurs rentrent avec ce qu'ils portent.",
  },
  "regenerate.done": {
    en: "§aMaze {0} is ready, with seed {1}.",
    fr: "§aLe labyrinthe {0} est prêt, avec la graine {1}.",
  },
  "uninstall.warning": {
    en: "This brings everyone home, gives back their inventories and spawn points, and removes the elevator. What is left in the maze stays there.",
    fr: "Ceci ramène tout le monde, rend inventaires et points d'apparition, et retire l'ascenseur. Ce qui est resté dans le labyrinthe y demeure.",
  },
  "uninstall.done": {
    en: "§aMaze Escape is switched off. Players who are offline come home at their next login, so keep the packs until they have. /mazeescape elevator move switches it on again.",
    fr: "§aMaze Escape est à l'arrêt. Les joueurs hors ligne rentreront à leur prochaine connexion : gardez les packs jusque-là. /mazeescape elevator move le remet en marche.",
  },
  "pregen.started": {
    en: "Building the maze in the background. /mazeescape pregen stop ends it.",
    fr: "Construction du labyrinthe en arrière-plan. /mazeescape pregen stop l'interrompt.",
  },
  "pregen.progress": { en: "Building the maze: {0} per cent", fr: "Construction du labyrinthe : {0} pour cent" },
  "pregen.done": { en: "§aThe whole maze is built.", fr: "§aTout le labyrinthe est construit." },
  "pregen.stopped": {
    en: "Building in the background has stopped.",
    fr: "La construction en arrière-plan est arrêtée.",
  },

  "inventory.homeStored": {
    en: "§7Your Overworld belongings are kept until you return.",
    fr: "§7Vos affaires de la Surface sont gardées jusqu'à votre retour.",
  },
  "inventory.homeBack": {
    en: "§7You have your Overworld belongings back.",
    fr: "§7Vous retrouvez vos affaires de la Surface.",
  },
  "inventory.makeRoom": {
    en: "§eStacks from the maze are waiting for you: {0}. They arrive as you free slots.",
    fr: "§eDes piles d'objets du labyrinthe vous attendent : {0}. Elles arrivent dès que vous libérez des cases.",
  },
  "inventory.rebuilt": {
    en: "§cThe server crashed before it had saved your stored items, so they were rebuilt from a list. If a shulker box, bundle, map, banner or trim is not as it was, tell an operator.",
    fr: "§cLe serveur a planté avant d'enregistrer vos objets : ils ont été recréés d'après une liste. Si une boîte de Shulker, un sac, une carte, une bannière ou un ornement a changé, prévenez un opérateur.",
  },

  "config.title": { en: "Maze Escape settings", fr: "Réglages de Maze Escape" },
  "config.line": { en: "§e{0}§r = {1} §7{2}", fr: "§e{0}§r = {1} §7{2}" },
  "config.unknown": {
    en: "§cThere is no setting {0}. The settings are: {1}",
    fr: "§cLe réglage {0} n'existe pas. Les réglages sont : {1}",
  },
  "config.refused": {
    en: "§c{0} cannot be {1}. Allowed: {2}",
    fr: "§c{0} ne peut pas valoir {1}. Valeurs permises : {2}",
  },
  "config.frozen": {
    en: "§eThis maze keeps its shape; the change applies after /mazeescape regenerate.",
    fr: "§eCe labyrinthe garde sa forme ; le changement s'appliquera après /mazeescape regenerate.",
  },
  "config.frozenMark": { en: " §7(for the next maze)", fr: " §7(pour le prochain labyrinthe)" },

  "setting.seed": {
    en: "The maze's seed; empty takes it from the world",
    fr: "Graine du labyrinthe ; vide, elle vient du monde",
  },
  "setting.rings": { en: "Rings of sectors around the Glade", fr: "Anneaux de secteurs autour de la Clairière" },
  "setting.patternCycle": {
    en: "Nights until the walls are back where they began",
    fr: "Nuits avant le retour des murs à leur place",
  },
  "setting.wallMovesPerNight": {
    en: "Walls that slide in each sector each night",
    fr: "Murs qui glissent par secteur et par nuit",
  },
  "setting.bunkerDistance": {
    en: "Blocks from the outer wall to the bunker",
    fr: "Blocs entre le mur d'enceinte et le bunker",
  },
  "setting.dayMinutes": { en: "Length of the maze's day, in minutes", fr: "Durée du jour du labyrinthe, en minutes" },
  "setting.nightMinutes": {
    en: "Length of the maze's night, in minutes",
    fr: "Durée de la nuit du labyrinthe, en minutes",
  },
  "setting.borrowSky": {
    en: "The sky follows the maze's clock while everyone is inside",
    fr: "Le ciel suit l'horloge du labyrinthe quand tout le monde y est",
  },
  "setting.wallAnimationRange": {
    en: "Walls within this many blocks of a player slide visibly",
    fr: "Distance, en blocs, à laquelle on voit les murs glisser",
  },
  "setting.separateInventories": {
    en: "The maze has its own items, experience and effects",
    fr: "Le labyrinthe a ses propres objets, expérience et effets",
  },
  "setting.infectionLethal": { en: "The infection can kill", fr: "L'infection peut tuer" },
  "setting.infectionStageSeconds": {
    en: "Seconds from one infection stage to the next",
    fr: "Secondes entre deux stades d'infection",
  },
  "setting.heatLethal": {
    en: "Heat stroke can kill; otherwise it stops at one heart",
    fr: "Le coup de chaleur peut tuer ; sinon il s'arrête à un cœur",
  },
  "setting.stormIntervalMinutes": {
    en: "Minutes from one sandstorm to the next",
    fr: "Minutes entre deux tempêtes de sable",
  },
  "setting.stormMinutes": { en: "Length of a sandstorm, in minutes", fr: "Durée d'une tempête de sable, en minutes" },
  "setting.hordeChanceNight": {
    en: "Chance of a horde every 30 seconds at night",
    fr: "Probabilité d'une horde toutes les 30 secondes, la nuit",
  },
  "setting.hordeChanceDay": {
    en: "Chance of a horde every 30 seconds by day",
    fr: "Probabilité d'une horde toutes les 30 secondes, le jour",
  },
  "setting.exitCompassChance": {
    en: "Chance that a Watcher drops an exit compass",
    fr: "Probabilité qu'un Guetteur lâche une boussole de sortie",
  },
  "setting.watcherCap": { en: "The most Watchers at one time", fr: "Nombre maximal de Guetteurs à la fois" },
  "setting.watcherStrength": { en: "Multiplies the strength of Watchers", fr: "Multiplie la force des Guetteurs" },
  "setting.bossStrength": {
    en: "Multiplies the strength of the Reactor Warden",
    fr: "Multiplie la force du Gardien du réacteur",
  },
  "setting.sleepPercent": {
    en: "Percentage of players who must sleep to skip the night",
    fr: "Pourcentage de dormeurs requis pour passer la nuit",
  },
  "setting.allowGiveUp": {
    en: "Players may give up and go home from the Glade",
    fr: "Les joueurs peuvent abandonner depuis la Clairière",
  },
  "setting.cameraShake": {
    en: "The camera shakes with the elevator and the walls",
    fr: "La caméra tremble avec l'ascenseur et les murs",
  },
  "setting.buildBudgetMs": {
    en: "Milliseconds of each tick that building may take",
    fr: "Millisecondes par tick accordées à la construction",
  },
} as const satisfies TextTable;
