import type { Outline, Trial } from '@quintain/contracts';
import { useState, type ReactNode } from 'react';
import { namesIn } from '../api/packs';
import { useSettled } from '../ui/use-settled';
import { Difference, relativeChange } from '../ui/figures';
import { FILTERED_FROM, FilterBox, passes } from '../ui/filter';
import { count, DUST, percent, plural } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Empty, Failure } from '../ui/states';
import { Table } from '../ui/table';
import { overridesOf, withChoice, type Slot, type Tried } from './tried';
import { useTrials, type Bout } from './use-trials';

/** Past this many, the filter chooses which are fought. */
const MOST_CHOICES = 200;

interface Choice {
  /** Null empties the slot. */
  readonly id: string | null;
  readonly name: string;
  readonly trial?: Trial;
}

interface Props {
  readonly slot: Slot;
  readonly bout: Bout;
  readonly outline: Outline;
  readonly onTry: (change: Tried) => void;
}

/** A roomy slot may hold one item twice. Nothing else can be taken twice. */
function choicesFor({ group: { section, options, held: all }, held }: Slot, outline: Outline): Choice[] {
  const nameOf = namesIn(outline);
  const taken = new Set(section === 'items' ? [held?.id] : all.map(({ id }) => id));
  const ids = (options ?? outline.sections[section].map(({ id }) => id)).filter((id) => !taken.has(id));
  return [
    ...(held ? [{ id: null, name: 'Nothing' }] : []),
    ...ids.map((id) => ({ id, name: nameOf(section, id) })),
  ];
}

function isIdle({ gain }: Trial): boolean {
  return gain !== null && Math.abs(gain.difference) + gain.ci95 < DUST;
}

/** What each other choice for a slot would gain or lose, the best first. */
export function Choices({ slot, bout, outline, onTry }: Props): ReactNode {
  const [filter, setFilter] = useState('');
  const all = choicesFor(slot, outline);
  const settled = useSettled(filter);
  const matches =
    (text: string) =>
    ({ id, name }: Choice): boolean =>
      passes(text, id ?? '', name);
  const wanted = all.length > MOST_CHOICES ? all.filter(matches(settled)) : all;
  const fought = wanted.slice(0, MOST_CHOICES);
  const { results, isDone, error } = useTrials(
    bout,
    fought.map(({ id }) => overridesOf(bout.build, withChoice(slot, id))),
  );
  const { label, format, moreIsBetter } = metricStyle(bout.metric);
  const merit = ({ trial }: Choice): number =>
    trial?.gain ? trial.gain.difference * (moreIsBetter ? 1 : -1) : -Number.MAX_VALUE;
  const choices = fought
    .map((choice, index) => ({ ...choice, trial: results.get(index) }))
    .filter(matches(filter));
  const illegal = choices.filter(({ trial }) => trial?.score === null);
  const legal = choices.filter(({ trial }) => trial?.score !== null).sort((a, b) => merit(b) - merit(a));
  const gain = ({ trial }: Choice): ReactNode => {
    if (!trial?.gain) return <span className="muted">{isDone ? '–' : '…'}</span>;
    if (isIdle(trial)) return <span className="muted">no change</span>;
    return (
      <Difference
        value={trial.gain.difference}
        ci95={trial.gain.ci95}
        format={format}
        moreIsBetter={moreIsBetter}
      />
    );
  };
  const share = ({ trial }: Choice): string =>
    trial?.gain && !isIdle(trial)
      ? relativeChange(trial.gain.difference, trial.score! - trial.gain.difference)
      : '';
  const anyDies = legal.some(({ trial }) => (trial?.survival ?? 1) < 1 - DUST);
  if (all.length === 0) return <Empty>The pack has nothing else for this slot.</Empty>;
  return (
    <section className="choices plain" aria-label="Other choices" aria-busy={!isDone}>
      <div className="heading">
        <p className="muted">
          {slot.held?.isActive === false &&
            'The build does not have this at its present level, so no choice here moves it. '}
          Choose one to try it. Each is fought on the same luck as the build.
          {anyDies && ' A fight that is lost counts for its whole duration, so dying gains nothing.'}
          {wanted.length > fought.length &&
            ` These are the first ${count(fought.length)} of ${count(wanted.length)}: filter for others.`}
        </p>
        {all.length >= FILTERED_FROM && (
          <FilterBox label="Filter the choices" value={filter} onChange={setFilter} />
        )}
      </div>
      {error !== undefined && <Failure error={error} />}
      <Table
        rows={legal}
        keyOf={({ id }) => JSON.stringify(id)}
        columns={[
          [
            'Choice',
            ({ id, name }) => (
              <button className="link" onClick={() => onTry(withChoice(slot, id))}>
                {name}
              </button>
            ),
          ],
          [label, gain, 'number'],
          ['Change', share, 'number'],
          anyDies && ['Survival', ({ trial }) => trial && percent(trial.survival), 'number'],
          ['Fights', ({ trial }) => trial && count(trial.iterations), 'number muted optional'],
        ]}
      />
      {illegal.length > 0 && (
        <details>
          <summary className="muted">{plural(illegal.length, 'choice')} would break a rule</summary>
          <ul className="plain">
            {illegal.map(({ id, name, trial }) => (
              <li key={id}>
                {name}:{' '}
                <span className="muted">
                  {trial!.diagnostics.find(({ severity }) => severity === 'error')?.message}
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
