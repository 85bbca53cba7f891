import type { LogRequest, LogRow } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { damageRecorder } from '@quintain/simulation';
import { linkRequest } from '../inline-build';
import { PackSet, type StudyPacks } from '../pack-set';

/** It is written as one text. */
const MOST_ROWS = 2_000_000;

/** The party's damage in some fights, as a game would log it. A fight goes by its iteration. */
export function fightLog(request: LogRequest, packs: StudyPacks): LogRow[] {
  const { scenario, members } = linkRequest(request, new PackSet(packs)).matchup;
  const record = damageRecorder(scenario, members, request.seed);
  const rows: LogRow[] = [];
  for (let fight = request.iteration; fight < request.iteration + request.fights; fight++) {
    const { events, seconds: length } = record(fight);
    const earlier = rows.length;
    for (const { time, source, minion, amount, crit, ...own } of events) {
      // As in results, a minion's skill is a part of the skill that summoned it.
      const { skill, part } = minion ? { skill: minion.summonedBy, part: own.skill } : own;
      if (source !== undefined) rows.push({ fight, time, source, skill, part, amount, crit, length });
    }
    // Its time counts too, so it needs a row.
    if (rows.length === earlier)
      rows.push({ fight, time: length, source: '', skill: '', part: '', amount: 0, crit: false, length });
    if (rows.length > MOST_ROWS)
      throw Refusal.of(
        'limit-exceeded',
        'fights',
        `The log would have more than the limit of ${MOST_ROWS} rows. Ask for fewer fights.`,
      );
  }
  return rows;
}
