// Two scenarios on the same luck, each measured only over the time that both lived. What is left of their
// difference owes nothing to dying earlier or later.
import type { Fight } from '@quintain/combat';
import { isDefeat, measureOf, SECOND, type FightSummary, type Microseconds } from '@quintain/model';
import { blockRanges, type FightRange, type OverlapDetail } from './ranges';
import { SeriesLog } from './series-log';
import type { Sums, Tally } from './tally';

function defeatOf({ outcome, seconds }: FightSummary): Microseconds {
  return isDefeat(outcome) ? Math.round(seconds * SECOND) : Infinity;
}

/** The first instant at which a party is defeated and the other is not. */
function firstUnequalDefeat(one: FightSummary, other: FightSummary): Microseconds {
  return defeatOf(one) === defeatOf(other) ? Infinity : Math.min(defeatOf(one), defeatOf(other));
}

/** The same for each member. Any defeat counts too, since less life makes a killing blow look smaller. */
function firstUnequalDeath(one: FightSummary, other: FightSummary): Microseconds {
  let first = Math.min(defeatOf(one), defeatOf(other));
  one.diedAt.forEach((time, member) => {
    const otherTime = other.diedAt[member] ?? time;
    if (time !== otherTime) first = Math.min(first, time, otherTime);
  });
  return first;
}

/** Just before the parting. If one side has won by then, a rate is taken over that same time on both. */
function stopOf(whole: readonly FightSummary[], parting: Microseconds, isTime: boolean): Microseconds {
  const ends = isTime || parting === Infinity ? [] : whole.map(({ seconds }) => Math.round(seconds * SECOND));
  return Math.max(1, Math.min(parting - 1, ...ends));
}

/** The tally is the first fight's, and its `other` the second's. */
export function fightOverlap(
  fights: readonly [Fight, Fight],
  { series }: OverlapDetail,
  { seed, from, to }: FightRange,
): Tally {
  const { kind, of } = measureOf(series);
  const partingOf = kind === 'waste' ? firstUnequalDeath : firstUnequalDefeat;
  const valueOf = kind === 'time' ? ({ seconds }: FightSummary): number => seconds : of;
  const logs = fights.map(() => new SeriesLog(series, true));

  const blocks = blockRanges(from, to).map(([start, end]) => {
    for (let iteration = start; iteration < end; iteration++) {
      const whole = [fights[0].run(seed, iteration), fights[1].run(seed, iteration)] as const;
      const stopAt = stopOf(whole, partingOf(...whole), kind === 'time');
      whole.forEach((summary, side) => {
        const cut =
          Math.round(summary.seconds * SECOND) > stopAt
            ? fights[side]!.run(seed, iteration, stopAt)
            : summary;
        logs[side]!.addValue(valueOf(cut), iteration);
      });
    }
    return logs.map((log) => {
      const sums: Sums = { tracks: {} };
      log.closeBlock(sums);
      return sums;
    });
  });
  const tallyOf = (side: number): Tally => ({
    from,
    to,
    won: 0,
    lost: 0,
    sketches: logs[side]!.sketches(),
    blocks: blocks.map((sides) => sides[side]!),
  });
  return { ...tallyOf(0), other: tallyOf(1) };
}
