import type { Change } from '@quintain/contracts';
import { fateOf, FATES } from '@quintain/wording';
import type { ReactNode } from 'react';
import { path } from '../api/client';
import { Download } from '../ui/download';
import { useChoices } from '../ui/address';
import { Badge, Bar, Difference, relativeChange, Tile } from '../ui/figures';
import { capitalized, count } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Card } from '../ui/page';
import { Picker } from '../ui/picker';
import { Empty, RowDiagnostics } from '../ui/states';
import { Table } from '../ui/table';
import { WorkPage, type ViewProps } from '../work/work-page';
import { Causes } from './causes';
import { beforeAndAfter, judgedChange, SurvivalNote, WHILE_ALIVE } from './survival';

const VERDICTS = ['buffed', 'nerfed', 'mixed', 'inconclusive', 'unchanged'];

/** A matchup that one side could not fight has no verdict to speak of. */
function wordFor(change: Change): string {
  return fateOf(change) ?? change.verdict;
}

/** It is no error that a build which was added or removed is missing on one side. */
function notesOn(change: Change): Change['diagnostics'] {
  const isExpected = ['added', 'removed'].includes(wordFor(change));
  return change.diagnostics.filter(({ severity }) => !isExpected || severity !== 'error');
}

function shareOf(change: Change): number {
  const { difference, before } = judgedChange(change);
  return before ? (difference ?? 0) / Math.abs(before) : Math.sign(difference ?? 0);
}

function View({ work: { result }, nameOf }: ViewProps<'compare'>): ReactNode {
  const [choices, choose] = useChoices();
  if (!result) return null;
  const { label, format, moreIsBetter } = metricStyle(result.metric);
  const show = choices.get('show') === 'all' ? 'all' : '';
  const changes = result.changes
    .filter((change) => show === 'all' || wordFor(change) !== 'unchanged')
    .sort((a, b) => Number(!fateOf(a)) - Number(!fateOf(b)) || Math.abs(shareOf(b)) - Math.abs(shareOf(a)));
  const widest = changes.reduce((most, change) => Math.max(most, Math.abs(shareOf(change))), 0);
  const counted = (word: string): number =>
    result.changes.filter((change) => wordFor(change) === word).length;
  const bar = (change: Change): ReactNode => (
    <Bar
      spans={[
        {
          from: 0.5,
          to: 0.5 + shareOf(change) / widest / 2,
          color: shareOf(change) < 0 === moreIsBetter ? 'var(--down)' : 'var(--up)',
        },
      ]}
    />
  );
  return (
    <>
      <div className="tiles">
        {[...FATES.filter((fate) => counted(fate) > 0), ...VERDICTS].map((word) => (
          <Tile key={word} label={capitalized(word)}>
            {count(counted(word))}
          </Tile>
        ))}
      </div>
      <Card
        title={`${label}, before and after`}
        about={`The largest change first. Within ${result.tolerance} counts as unchanged. ${changes.some(({ whileAlive }) => whileAlive) ? WHILE_ALIVE : ''}`}
        actions={
          <Picker
            label="Show"
            value={show}
            options={[
              ['', 'All but the unchanged'],
              ['all', 'Every matchup'],
            ]}
            onChange={(value) => choose({ show: value })}
          />
        }
      >
        {changes.length === 0 ? (
          <Empty>The patch changes none of these matchups.</Empty>
        ) : (
          <Table
            stacks
            rows={changes}
            wordsOf={(change) => [
              nameOf('builds', change.build),
              nameOf('encounters', change.encounter),
              wordFor(change),
            ]}
            columns={[
              [
                'Matchup',
                ({ build, encounter }) => (
                  <>
                    {nameOf('builds', build)}
                    <div className="muted">{nameOf('encounters', encounter)}</div>
                  </>
                ),
                'tight lead',
              ],
              [
                'Verdict',
                (change) => (
                  <>
                    <Badge word={wordFor(change)} />
                    <SurvivalNote change={change} />
                  </>
                ),
              ],
              ['Before', ({ before }) => format(before), 'number'],
              ['After', ({ after }) => format(after), 'number'],
              [
                'Difference',
                ({ difference, ci95 }) => (
                  <Difference value={difference} ci95={ci95} format={format} moreIsBetter={moreIsBetter} />
                ),
                'number',
              ],
              [
                'Change',
                (change) => relativeChange(judgedChange(change).difference, judgedChange(change).before),
                'number',
              ],
              ['', bar, 'optional'],
              [
                'Won',
                ({ winRateBefore, winRateAfter }) => beforeAndAfter(winRateBefore, winRateAfter),
                'number',
              ],
              [
                'Because of',
                (change) => (
                  <>
                    <Causes causes={change.causes} nameOf={nameOf} />
                    <RowDiagnostics diagnostics={notesOn(change)} />
                  </>
                ),
              ],
            ]}
          />
        )}
      </Card>
    </>
  );
}

function Actions({ work: { id, status } }: ViewProps<'compare'>): ReactNode {
  return (
    status === 'done' && (
      <Download address={path`/v1/comparisons/${id}/notes`} name="patch-notes.md">
        Download patch notes
      </Download>
    )
  );
}

export function ComparisonPage(): ReactNode {
  return <WorkPage kind="compare" View={View} Actions={Actions} />;
}
