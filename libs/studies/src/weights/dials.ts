// The ways to give a build more of a stat, and the fights that compare it with and without.
import type { Weight, WeightsRequest } from '@quintain/contracts';
import type { Ruleset, StatKind, Written } from '@quintain/model';
import { buildsIn, linkMatchup, type Matchup } from '../matchup';
import type { Overrides, PackSet } from '../pack-set';

export type Dial = Pick<Weight, 'stat' | 'type' | 'kind' | 'per'>;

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

/** The build with an imprint of one modifier. In a party, every member gets it. */
export function turned(
  request: WeightsRequest,
  packSet: PackSet,
  set: Overrides,
  dial: Dial,
  amount: number,
): Matchup {
  const catalog = packSet.catalog(set);
  let id = 'weight';
  while (catalog.defines('imprints', id)) id += '_';
  const { stat, type, kind, per } = dial;
  const modifier = { stat, ...(type === null ? {} : { type }), [kind]: per === 1 ? amount : `${amount}%` };
  const added: Record<string, Written> = { [`imprints.${id}`]: { modifiers: [modifier] } };
  for (const build of buildsIn(catalog, request.build))
    added[`builds.${build}.imprints`] = [...catalog.entry('builds', build)!.imprints, id];
  return linkMatchup(packSet.catalog({ ...set, ...added }), request.build, request.encounter);
}
