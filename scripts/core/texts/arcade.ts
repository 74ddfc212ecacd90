import type { TextTable } from "./text-table";

export const ARCADE_TEXTS = {
  "tile.maze_escape:arcade_cabinet.name": { en: "Arcade Cabinet", fr: "Borne d'arcade" },
  "tile.maze_escape:arcade_cabinet_top.name": { en: "Arcade Cabinet", fr: "Borne d'arcade" },
  "arcade.name": { en: "Arcade", fr: "Arcade" },
  "arcade.welcome": {
    en: "Pick a game. You come back to this spot with everything you have, and your first win in each game earns a golden apple.",
    fr: "Choisissez un jeu. Vous reviendrez ici avec toutes vos affaires, et votre première victoire à chaque jeu rapporte une pomme dorée.",
  },
  "arcade.back": { en: "Back", fr: "Retour" },
  "arcade.resume": { en: "Back to the game", fr: "Reprendre la partie" },
  "arcade.leave": { en: "Leave the arcade", fr: "Quitter l'arcade" },
  "arcade.playAgain": { en: "Play again", fr: "Rejouer" },
  "arcade.preparing": { en: "Setting up your game...", fr: "Préparation de votre partie..." },
  "arcade.sneakHint": { en: "Sneak for the menu", fr: "Accroupissez-vous pour le menu" },
  "arcade.failed": {
    en: "§cThe game stopped because of an error. You have lost nothing.",
    fr: "§cLa partie s'est arrêtée à cause d'une erreur. Vous n'avez rien perdu.",
  },
  "arcade.refused.noEscape": {
    en: "§cThe arcade is no way out. Reach the Glade, or home, first.",
    fr: "§cL'arcade n'est pas une issue. Rejoignez d'abord la Clairière, ou rentrez chez vous.",
  },
  "arcade.refused.closed": { en: "§cThe arcade is closed.", fr: "§cL'arcade est fermée." },
  "arcade.refused.playing": { en: "§cFinish your game first.", fr: "§cTerminez d'abord votre partie." },
  "arcade.refused.spectator": {
    en: "§cSpectators can't play in the arcade.",
    fr: "§cLes spectateurs ne peuvent pas jouer à l'arcade.",
  },
  "arcade.refused.busy": {
    en: "§cYou can't go to the arcade just now.",
    fr: "§cVous ne pouvez pas aller à l'arcade pour l'instant.",
  },
  "arcade.refused.airborne": {
    en: "§cStand on the ground to go to the arcade.",
    fr: "§cTenez-vous au sol pour aller à l'arcade.",
  },
  "arcade.results": { en: "Best results", fr: "Meilleurs résultats" },
  "arcade.results.title": { en: "{0}: best results", fr: "{0} : meilleurs résultats" },
  "arcade.results.none": {
    en: "Nobody has won yet. Be the first!",
    fr: "Personne n'a encore gagné. À vous de jouer !",
  },
  "arcade.results.line": { en: "{0}. {1} §7- {2}§r", fr: "{0}. {1} §7- {2}§r" },
  "arcade.results.ranked": {
    en: "§6Your best so far: number {0} on the board.",
    fr: "§6Votre meilleur résultat : numéro {0} au classement.",
  },
  "arcade.prize.earned": {
    en: "§6Your first win at this game! A golden apple is waiting outside the arcade.",
    fr: "§6Votre première victoire à ce jeu ! Une pomme dorée vous attend à la sortie de l'arcade.",
  },
  "arcade.prize.given": { en: "§6Here is your prize from the arcade.", fr: "§6Voici votre prix de l'arcade." },
  "arcade.status": { en: "Players in arcade matches: {0}", fr: "Joueurs en partie à l'arcade : {0}" },
} as const satisfies TextTable;
