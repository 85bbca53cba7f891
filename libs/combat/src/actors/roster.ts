// Makes the actors of a fight, and labels their streams so that renaming or reordering keeps the luck.
import type { Subunits, WavePlan } from '@quintain/model';
import type { Arena } from '../arena';
import type { ActorFacts } from '../facts';
import type { Stream } from '../random';
import { Actor } from './actor';
import type { Labels } from './dice';
import { admit, enter } from './presence';
import type { Side } from './side';

/** An actor and the place where it appears. */
export class Entrant {
  private readonly scatter: Stream | null;

  constructor(
    readonly actor: Actor,
    private readonly at: readonly [Subunits, Subunits],
    private readonly radius: Subunits,
  ) {
    this.scatter = radius > 0 ? actor.dice.stream('scatter') : null;
  }

  bringIn(): void {
    const { actor, at, radius, scatter } = this;
    admit(actor);
    let x = 0;
    let y = 0;
    // Rejection is uniform over the disc, and needs no trigonometry.
    while (scatter !== null) {
      x = 2 * scatter.next() - 1;
      y = 2 * scatter.next() - 1;
      if (x * x + y * y <= 1) break;
    }
    enter(actor, at[0] + x * radius, at[1] + y * radius);
  }
}

/** Minions take the indexes after those of their side's own actors. */
function addMinions(arena: Arena, side: Side, owners: readonly Actor[]): void {
  let index = owners.length;
  for (const slot of owners.flatMap(({ slots }) => slots)) {
    const { summons, id } = slot.facts;
    const { stream, meter } = slot.user.dice.labels;
    for (let copy = 0; copy < (summons?.limit ?? 0); copy++) {
      const labels: Labels = {
        stream: (purpose) => stream(`${id}/minion/${copy}/${purpose}`),
        meter: (purpose) => meter(`${id}/minion/${purpose}`),
      };
      const casting = { facts: summons!.minion, side, index: index++, labels, summonedBy: slot };
      slot.addMinion(Actor.create(arena, casting));
    }
  }
}

/** The entrants of each wave. */
export function castMonsters(arena: Arena): Entrant[][] {
  const side = arena.monsters;
  const seen = new Map<string, number>();
  const actors: Actor[] = [];
  const cast = ({ plan, at, scatter, priority }: WavePlan['groups'][number]): Entrant => {
    const facts = arena.facts.monsters[plan]!;
    // A rival's luck goes by its skills and not its name, as a member's does.
    const kind = facts.isBuild ? 'rival' : `monster/${facts.id}`;
    const copy = seen.get(kind) ?? 0;
    seen.set(kind, copy + 1);
    const labels: Labels = {
      stream: (purpose) => `${kind}/${copy}/${purpose}`,
      meter: (purpose) => `${kind}/${purpose}`,
    };
    const actor = Actor.create(arena, { facts, side, index: actors.length, labels, summonedBy: null });
    actor.priority = priority;
    actors.push(actor);
    return new Entrant(actor, at, scatter);
  };
  const entrants = arena.facts.encounter.waves.map((wave) =>
    wave.groups.flatMap((group) => Array.from({ length: group.count }, () => cast(group))),
  );
  addMinions(arena, side, actors);
  return entrants;
}

function sharesPurpose({ kit }: ActorFacts, purpose: string): boolean {
  const isEveryones = purpose.startsWith('/');
  return (
    isEveryones ||
    kit.procLabels.some((label) => purpose === label || purpose.startsWith(`${label}/`)) ||
    kit.skills.some(({ id }) => purpose.startsWith(`${id}/`))
  );
}

/** Members with the same skill get luck of their own, told apart by where they stand. */
export function castParty(arena: Arena): Entrant[] {
  const side = arena.party;
  const byPlace = arena.facts.party.toSorted(
    (one, other) => one.at[0] - other.at[0] || one.at[1] - other.at[1],
  );
  const entrants = arena.facts.party.map((member, index) => {
    const earlier = byPlace.slice(0, byPlace.indexOf(member));
    const label = (purpose: string): string =>
      `party/${earlier.filter(({ actor }) => sharesPurpose(actor, purpose)).length}/${purpose}`;
    const labels = { stream: label, meter: label };
    const actor = Actor.create(arena, { facts: member.actor, side, index, labels, summonedBy: null });
    return new Entrant(actor, member.at, 0);
  });
  addMinions(
    arena,
    side,
    entrants.map(({ actor }) => actor),
  );
  return entrants;
}
