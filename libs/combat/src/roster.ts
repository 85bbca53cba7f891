// Makes the actors of a fight, and labels their streams so that renaming or reordering keeps the luck.
import { Actor } from './actor';
import type { Arena } from './arena';
import type { MonsterGroupFacts } from './facts';
import type { Stream } from './random';

/** A monster and the place where it appears. */
export class Entrant {
  private readonly scatter: Stream | null;

  constructor(
    readonly actor: Actor,
    private readonly group: MonsterGroupFacts,
  ) {
    this.scatter = group.scatter > 0 ? actor.stream('scatter') : null;
    actor.priority = group.priority;
  }

  place(): void {
    const { actor, group, scatter } = this;
    let x = 0;
    let y = 0;
    // Rejection is uniform over the disc, and needs no trigonometry.
    while (scatter !== null) {
      x = 2 * scatter.next() - 1;
      y = 2 * scatter.next() - 1;
      if (x * x + y * y <= 1) break;
    }
    actor.x = group.at[0] + x * group.scatter;
    actor.y = group.at[1] + y * group.scatter;
  }
}

/** The entrants of each wave. */
export function castMonsters(arena: Arena): Entrant[][] {
  const seen = new Map<string, number>();
  let index = 0;
  const cast = (group: MonsterGroupFacts): Entrant => {
    const facts = arena.facts.monsters[group.plan]!;
    const copy = seen.get(facts.id) ?? 0;
    seen.set(facts.id, copy + 1);
    const label = (purpose: string): string => `monster/${facts.id}/${copy}/${purpose}`;
    const casting = { index: index++, facts: facts.actor, label };
    const actor = new Actor(arena, arena.monsters, arena.party, facts, casting).withSlots();
    return new Entrant(actor, group);
  };
  return arena.facts.encounter.waves.map((wave) =>
    wave.groups.flatMap((group) => Array.from({ length: group.count }, () => cast(group))),
  );
}

/** Members with the same skill get luck of their own, told apart by where they stand. */
export function castParty(arena: Arena): Actor[] {
  const byPlace = arena.facts.party.toSorted(
    (one, other) => one.at[0] - other.at[0] || one.at[1] - other.at[1],
  );
  return arena.facts.party.map((member, index) => {
    const earlier = byPlace.slice(0, byPlace.indexOf(member));
    const label = (purpose: string): string => {
      const shares = earlier.filter(
        ({ actor }) =>
          actor.triggerLabels.includes(purpose) ||
          actor.skills.some(({ id }) => purpose.startsWith(`${id}/`)),
      );
      return `party/${shares.length}/${purpose}`;
    };
    return new Actor(arena, arena.party, arena.monsters, null, {
      index,
      facts: member.actor,
      label,
    }).withSlots();
  });
}
