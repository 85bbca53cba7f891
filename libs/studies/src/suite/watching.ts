// Assertions on a skill's share of damage, or on an uptime.
import type { Assertion } from '@quintain/catalog';
import { Refusal, type Watch } from '@quintain/model';
import { holdersOf, sumsOf, type Tally } from '@quintain/simulation';
import { ALPHA, shareWithin } from '@quintain/statistics';
import type { Matchup } from '../matchup';
import { allowingForUnseen, exactly, type Measure } from './measures';

/** What is watched, and on whom. */
export interface Watching extends Pick<Assertion, 'holder' | 'side'> {
  readonly watch: Watch;
}

/** A holder that the assertion may mean. `row` is its place among a tally's portions. */
export interface Candidate {
  readonly row: number;
  readonly name: string;
}

export function watchingOf({ metric, skill, status, holder, side }: Assertion): Watching | undefined {
  if (metric === 'damageShare') return { watch: { metric, skill: skill! } };
  return metric === 'uptime' ? { watch: { metric, status: status! }, holder, side } : undefined;
}

export function candidatesOf(
  { watch, holder, side }: Watching,
  { scenario, members, path }: Matchup,
): Candidate[] {
  if (watch.metric === 'damageShare') return [{ row: 0, name: '' }];
  const all = holdersOf(scenario).map((key, row) =>
    typeof key === 'number' ? { row, id: members[key]!, of: 'party' } : { row, id: key, of: 'monsters' },
  );
  const onSide = all.filter(({ of }) => of === (side ?? of));
  const meant = onSide.filter(({ id }) => id === (holder ?? id));
  if (meant.length > 0) return meant.map(({ row, id, of }) => ({ row, name: `${id} (${of})` }));
  const message = `There is no holder ${holder} in this fight. It has ${onSide.map(({ id }) => id).join(', ')}.`;
  throw Refusal.of('unknown-reference', path, message);
}

/** Or else why it has no value. An uptime is that of the one candidate that ever held the status. */
export function measureWatched(
  tally: Tally,
  { watch }: Watching,
  candidates: readonly Candidate[],
  alpha = ALPHA,
): Measure | string {
  const portions = sumsOf(tally).shares!;
  const present = candidates.filter(({ row }) => portions[row]!.whole.mean > 0);
  if (present.length === 0)
    return watch.metric === 'uptime' ? 'its holder never appeared' : 'it dealt no damage';
  const holders = present.filter(({ row }) => portions[row]!.part.mean > 0);
  if (holders.length > 1)
    return `${holders.map(({ name }) => name).join(' and ')} each held it; choose with \`holder\` or \`side\``;
  const measure = holders[0] ? shareWithin(portions[holders[0].row]!, alpha) : exactly(0);
  return allowingForUnseen(measure, tally.to, alpha);
}
