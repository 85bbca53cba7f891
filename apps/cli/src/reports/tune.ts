import type { TuneResult } from '@quintain/contracts';
import { counted, written } from '@quintain/wording';
import { quote } from 'shlex';
import type { StudyOptions } from '../study-options';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { followUp, footer, title, warningLines } from './common';

function savingLines({ status }: TuneResult, saved: readonly string[] | undefined): Line[] {
  if (!saved) return [];
  if (saved.length > 0) return ['', `Saved ${saved.join(', ')}.`];
  return [
    '',
    status === 'solved' ? 'There is nothing to save.' : 'Nothing was saved, since this patch does not pass.',
  ];
}

/** `saved` are the files that were written, if saving was asked for. */
export function tuneReport(
  result: TuneResult,
  saved: readonly string[] | undefined,
  options: StudyOptions,
): Line[] {
  const { suite, status, message, changes, checks, conflicts, knobs, set } = result;
  const rows = table(changes, [
    left('', ({ path }) => path),
    right('before', ({ before }) => written(before)),
    right('after', ({ after }) => styled('bold', written(after))),
  ]);
  const unmet = conflicts.flatMap((conflict) => [
    ['  ', styled('yellow', conflict.message)],
    ['    ', checks.find(({ name }) => name === conflict.check)!.message],
  ]);
  const sets = Object.entries(set).map(
    ([path, value]) =>
      `--set ${quote(`${path}=${typeof value === 'string' ? value : JSON.stringify(value)}`)}`,
  );
  const command = [`quintain regress --suite ${quote(suite)}`, ...sets].join(' ');
  return [
    title(`Tuning ${suite}`, `${counted(knobs, 'knob')} in reach of its assertions`),
    '',
    ['  ', styled(status === 'solved' ? 'green' : 'yellow', message)],
    ...section(status === 'solved' ? 'The patch' : 'The closest patch', changes.length > 0 ? rows : []),
    ...section('Unmet', unmet),
    ...section(
      'To see for yourself',
      changes.length > 0 && !saved?.length ? [['  ', followUp(command, options)]] : [],
    ),
    ...savingLines(result, saved),
    ...warningLines(result.warnings),
    ...footer(result),
  ];
}
