import { buildLines, counted, whole, written } from '@quintain/wording';
import type { Cause, Check, SuiteResult } from '@quintain/contracts';

export const OUTCOMES = { pass: 'passed', fail: 'failed', inconclusive: 'is inconclusive' } as const;

export function countsText({ counts, checks }: SuiteResult): string {
  const { fail, inconclusive, pass } = counts;
  return `${counted(checks.length, 'check')}: ${whole(fail)} failed, ${whole(inconclusive)} inconclusive, ${whole(pass)} passed`;
}

function editText({ path, before, after }: Cause): string {
  return `${path}: ${written(before)} → ${written(after)}`;
}

/** A limit is not measured on the baseline, so it may have been failing before these edits. */
export function causeLabel({ kind }: Check): string {
  return kind === 'drift' || kind === 'engine' ? 'Cause' : 'Reached by';
}

/** What moved a check, a line for each cause. */
export function causeTexts({ causedBy, causes }: Check): string[] {
  return causedBy === 'engine' ? ['a change of engine'] : causes.map(editText);
}

/** The builds that a search found for a check, as YAML to paste under `builds`. */
export function foundLines({ found = [] }: Check): string[] {
  return found.flatMap(({ from, build }) => buildLines(`${from}_best`, build));
}

/** The checks worth reading, under their headings. Passes that nothing reached are left out. */
export function groupsOf({ checks }: SuiteResult): { heading: string; checks: Check[] }[] {
  const having = (verdict: Check['verdict']): Check[] => checks.filter((check) => check.verdict === verdict);
  return [
    { heading: 'Failed', checks: having('fail') },
    { heading: 'Inconclusive', checks: having('inconclusive') },
    {
      heading: 'Reached, but within tolerance',
      checks: having('pass').filter(({ kind, causes }) => kind === 'drift' && causes.length > 0),
    },
  ].filter((group) => group.checks.length > 0);
}
