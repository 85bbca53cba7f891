import type { PartyFigures } from '@quintain/contracts';
import type { DistributedSeries, FightTotals } from '@quintain/model';

/** From sums over `fights` to means. `divisorOf` stands in for that count in the parts of a series. */
export function partyFiguresOf(
  totals: FightTotals,
  fights: number,
  divisorOf: (series: DistributedSeries) => number,
  members: readonly string[],
): PartyFigures {
  const named = (member: number): string => members[member]!;
  const attacker = (source: number | string): { side: 'party' | 'monsters'; source: string } =>
    typeof source === 'number' ? { side: 'party', source: named(source) } : { side: 'monsters', source };
  return {
    incoming: totals.incoming
      .map(({ member, source, skill, part, taken, absorbed, avoided }) => ({
        member: named(member),
        ...attacker(source),
        skill,
        part,
        taken: taken / divisorOf('damageTaken'),
        absorbed: absorbed / divisorOf('damageTaken'),
        avoided: avoided / fights,
      }))
      .sort((a, b) => b.taken - a.taken),
    deaths: totals.deaths
      .map(({ member, source, skill, count, first, seconds }) => ({
        member: named(member),
        ...attacker(source),
        skill,
        share: count / fights,
        first: first / fights,
        meanTime: seconds / count,
      }))
      .sort((a, b) => b.first - a.first || b.share - a.share),
    heals: totals.heals
      .map(({ member, skill, healing, overhealing }) => ({
        member: named(member),
        skill,
        healing: healing / divisorOf('healing'),
        overhealing: overhealing / divisorOf('overhealing'),
      }))
      .sort((a, b) => b.healing - a.healing),
    gains: totals.gains.map(({ member, resource, source, gained, overflow }) => ({
      member: named(member),
      resource,
      source,
      gained: gained / fights,
      overflow: overflow / fights,
    })),
    rolls: totals.rolls.map((row) => ({ ...row, member: named(row.member), count: row.count / fights })),
  };
}
