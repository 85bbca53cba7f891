// The ways to give a build more of a stat, and the fights that compare it with and without.
import type { Weight, WeightsRequest } from '@quintain/contracts';
import { MINION_TAG, type ActorPlan, type Ruleset, type Scenario, type StatKind } from '@quintain/model';
import { buildsIn, linkMatchup, type Matchup } from '../matchup';
import type { Overrides, PackSet } from '../pack-set';
import { catalogWith } from '../search/catalog-view';

export type Dial = Pick<Weight, 'stat' | 'type' | 'kind' | 'per'> & { readonly ofMinions?: true };

function dialsOfStat(stat: string, { unit, needsType }: StatKind, types: readonly string[] = []): Dial[] {
  return (['increased', 'flat'] as const).flatMap((kind) => {
    // One more second of every duration or cooldown is no small step, and has no unit among the weights.
    if (kind === 'flat' && unit === 'time') return [];
    const isTyped = needsType === 'always' || (needsType === 'flat' && kind === 'flat');
    // A flat amount of elemental damage is that much of each element, which is three points and not one.
    const own = types.filter((type) => !(kind === 'flat' && unit === 'range' && type === 'elemental'));
    const per = kind === 'increased' || unit === 'percent' ? '1%' : 1;
    return [...(isTyped ? [] : [null]), ...own].map((type): Dial => ({ stat, type, kind, per }));
  });
}

export function dialsOf(ruleset: Ruleset): Dial[] {
  return [...ruleset.stats].flatMap(([stat, kind]) => dialsOfStat(stat, kind, ruleset.typesOf(kind)));
}

/** A summon that no monster lists is the party's, if only through a trigger. */
export function partySummons({ skills, party, monsters }: Scenario): boolean {
  const lists = (actors: readonly ActorPlan[], id: string): boolean =>
    actors.some((actor) => actor.skills.some(({ skill }) => skill === id));
  return skills.some(
    ({ id, definition }) => definition.summon !== undefined && (lists(party, id) || !lists(monsters, id)),
  );
}

/** The build with an imprint of one modifier. If it is a party, every member gets it. No rival does. */
export function turned(
  { build, party = build, encounter }: WeightsRequest,
  packSet: PackSet,
  set: Overrides,
  { stat, type, kind, per, ofMinions }: Dial,
  amount: number,
): Matchup {
  const plain = packSet.catalog(set);
  let id = 'weight';
  while (plain.defines('imprints', id)) id += '_';
  const modifier = {
    stat,
    ...(type !== null && { type }),
    ...(ofMinions && { require: [MINION_TAG] }),
    [kind]: per === 1 ? amount : `${amount}%`,
  };
  const catalog = buildsIn(plain, build).reduce(
    (view, member) => {
      const entry = view.entry('builds', member)!;
      return catalogWith(view, member, { ...entry, imprints: [...entry.imprints, id] });
    },
    packSet.catalog({ ...set, [`imprints.${id}`]: { modifiers: [modifier] } }),
  );
  return linkMatchup(catalog, party, encounter, plain, plain);
}
