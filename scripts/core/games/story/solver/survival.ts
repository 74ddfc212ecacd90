import type { Attack, EventOf } from "../model";
import type { Outcome } from "../state";

/** The chance of each number of hp above 0. What is missing from a total of 1 is the chance of being dead. */
type Chances = ReadonlyMap<number, number>;

const NEGLIGIBLE = 1e-9;
const WORK_LIMIT = 10_000_000;

const total = (chances: Chances): number => [...chances.values()].reduce((sum, chance) => sum + chance, 0);

function add(chances: Map<number, number>, hp: number, chance: number): void {
  if (hp > 0 && chance > 0) chances.set(hp, (chances.get(hp) ?? 0) + chance);
}

function mapHp(chances: Chances, change: (hp: number) => number): Chances {
  const changed = new Map<number, number>();
  for (const [hp, chance] of chances) add(changed, change(hp), chance);
  return changed;
}

/** The exact chance of living through a playthrough. Undefined when its fights are too long to work out. */
export function survivalOf(startHp: number, outcomes: Iterable<Outcome>): number | undefined {
  let work = 0;

  const struck = (chances: Chances, attacks: readonly Attack[]): Chances => {
    const after = new Map<number, number>();
    work += 8 + chances.size * attacks.length;
    if (work > WORK_LIMIT) return after;
    for (const [hp, chance] of chances)
      for (const attack of attacks) add(after, hp - attack.hp, chance / attacks.length);
    return after;
  };

  // The two sides' draws are independent, so each side's hp can be followed alone.
  const fought = (before: Chances, attacks: readonly Attack[], fight: EventOf<"fight">): Chances => {
    const winners = new Map<number, number>();
    if (attacks.every(({ hp }) => hp === 0)) return winners;
    let hero = fight.opponentFirst ? struck(before, fight.attacks) : before;
    let opponent: Chances = new Map([[fight.hp, 1]]);
    for (let standing = 1; standing > NEGLIGIBLE && hero.size > 0; hero = struck(hero, fight.attacks)) {
      opponent = struck(opponent, attacks);
      const falls = standing - total(opponent);
      for (const [hp, chance] of hero) add(winners, hp, chance * falls);
      standing -= falls;
    }
    return winners;
  };

  let hero: Chances = new Map([[startHp, 1]]);
  for (const { state, effects } of outcomes) {
    for (const effect of effects) {
      if (effect.kind !== "happened") continue;
      const { event } = effect;
      if (event.type === "metrix") hero = mapHp(hero, (hp) => hp + event.change);
      if (event.type === "mutate") hero = mapHp(hero, (hp) => event.hero.hp ?? hp);
      if (event.type === "fight") hero = fought(hero, state.hero.attacks, event);
      work += hero.size;
      if (work > WORK_LIMIT) return undefined;
    }
  }
  return Math.min(1, total(hero));
}
