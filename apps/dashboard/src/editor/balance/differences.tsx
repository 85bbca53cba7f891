import type { Change } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { judgedChange, SurvivalNote, WHILE_ALIVE } from '../../studies/survival';
import { count, percent, plural, signed } from '../../ui/format';
import { LevelBox, useLevel } from '../../ui/level-box';
import { METRICS, metricStyle } from '../../ui/metrics';
import { Card } from '../../ui/page';
import { Picker } from '../../ui/picker';
import { Prose } from '../../ui/prose';
import { Empty, Failure, Loading } from '../../ui/states';
import { textOf } from '../draft/written';
import { editorAddress, useSession } from '../session';
import { usePreview, type Outcome, type PreviewRow } from './use-preview';

const FIGHTS = new Map([1_000, 4_000, 16_000].map((fights) => [String(fights), count(fights)]));
/** No id is empty. */
const EVERY = '';

const VERDICTS: Record<Change['verdict'], { word: string; tone: string }> = {
  buffed: { word: '▲ buffed', tone: 'up' },
  nerfed: { word: '▼ nerfed', tone: 'down' },
  mixed: { word: '◆ mixed', tone: 'warn' },
  unchanged: { word: 'unchanged', tone: 'muted' },
  inconclusive: { word: 'too close', tone: 'muted' },
};

/** A choice that is kept in the address. The first option is the default, and unlike in `useChoices` one may be empty. */
function useChoice(name: string, label: string, options: ReadonlyMap<string, string>): [string, ReactNode] {
  const [search, setSearch] = useSearchParams();
  const asked = search.get(name);
  const value = asked !== null && options.has(asked) ? asked : [...options.keys()][0]!;
  const onChange = (next: string): void =>
    setSearch({ ...Object.fromEntries(search), [name]: next }, { replace: true, preventScrollReset: true });
  return [
    value,
    <Picker key={name} className="field" options={[...options]} {...{ label, value, onChange }} />,
  ];
}

export function Differences(): ReactNode {
  const { content, pack } = useSession();
  const canFight = pack.ids('builds').length > 0 && pack.ids('encounters').length > 0;
  return (
    <aside className="differences">
      <Card title="Differences">
        {canFight ? (
          <Fights />
        ) : (
          <Empty>
            There is nothing to fight yet.{' '}
            <Link to={editorAddress(content, { section: 'builds' })}>Add a build and an encounter.</Link>
          </Empty>
        )}
      </Card>
    </aside>
  );
}

function Fights(): ReactNode {
  const { pack, edits } = useSession();
  const named = (section: string): [string, string][] =>
    pack.ids(section).map((id) => [id, pack.labelOf({ section, id })]);
  const [build, buildChoice] = useChoice(
    'build',
    'Build',
    new Map([[EVERY, 'Every build'], ...named('builds'), ...named('parties')]),
  );
  const [encounter, encounterChoice] = useChoice(
    'encounter',
    'Encounter',
    new Map([...named('encounters'), [EVERY, 'Every encounter']]),
  );
  const [metric, metricChoice] = useChoice('metric', 'Measure', METRICS);
  const [fights, fightsChoice] = useChoice('fights', 'Most fights', FIGHTS);
  const isEvery = encounter === EVERY;
  const { rows, unreached, omitted, done, error, retry } = usePreview(pack.saved.version, {
    edits: [...edits],
    builds: build === EVERY ? 'all' : [build],
    encounters: isEvery ? 'all' : [encounter],
    metric,
    iterations: Number(fights),
    level: useLevel(),
  });
  const isEdited = edits.length > 0;
  const noun = isEvery ? 'matchup' : 'build';
  const covered = rows.length + unreached;
  const fought = rows.filter(({ fresh }) => fresh).length;
  return (
    <>
      <div className="terms">
        {[buildChoice, encounterChoice, metricChoice, fightsChoice]}
        <LevelBox className="field" usual={textOf(pack.value({ section: 'balance', id: 'level' }) ?? 1)} />
      </div>
      {error !== undefined && <Failure error={error} retry={retry} />}
      {omitted > 0 && (
        <p className="warn">
          This covers the first {count(covered)} of {plural(covered + omitted, noun)}. Choose a build or an
          encounter to see the others.
        </p>
      )}
      {error === undefined &&
        rows.length === 0 &&
        (done ? <Empty>Your changes reach none of these {noun}s.</Empty> : <Loading />)}
      {rows.length > 0 && (
        <>
          <p className="muted" role="status">
            {!done && `Fighting: ${fought} of ${plural(rows.length, noun)} done.`}
            {done && !isEdited && 'Move a slider to see what it does.'}
            {done &&
              isEdited &&
              `Reaches ${count(rows.length)} of ${plural(covered, noun)}. Same luck on both sides; ± is the 95% interval.`}
          </p>
          <div className="scroll">
            <table>
              <thead>
                <tr>
                  <th>Build</th>
                  <th className="number">Saved</th>
                  <th className="number">Edited</th>
                  <th className="number" colSpan={2}>
                    Difference
                  </th>
                  <th>
                    <span className="unseen">Verdict</span>
                  </th>
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <Row
                    key={JSON.stringify([row.build, row.encounter])}
                    row={row}
                    showsEncounter={isEvery}
                    metric={metric}
                  />
                ))}
              </tbody>
            </table>
          </div>
          {rows.some(({ outcome }) => outcome?.kind !== 'refused' && outcome?.whileAlive) && (
            <p className="muted">{WHILE_ALIVE}</p>
          )}
        </>
      )}
    </>
  );
}

function Row({
  row,
  showsEncounter,
  metric,
}: {
  row: PreviewRow;
  showsEncounter: boolean;
  metric: string;
}): ReactNode {
  const { pack } = useSession();
  const section = pack.has({ section: 'parties', id: row.build }) ? 'parties' : 'builds';
  return (
    <tr aria-busy={!row.fresh}>
      <th>
        {pack.labelOf({ section, id: row.build })}
        {showsEncounter && (
          <div className="muted">{pack.labelOf({ section: 'encounters', id: row.encounter })}</div>
        )}
      </th>
      {row.outcome ? (
        <Figures fresh={row.fresh} outcome={row.outcome} metric={metric} />
      ) : (
        <td colSpan={5} className="muted number">
          …
        </td>
      )}
    </tr>
  );
}

function Figures({
  outcome,
  fresh,
  metric,
}: {
  outcome: Outcome;
  fresh: boolean;
  metric: string;
}): ReactNode {
  const { edits } = useSession();
  const fault = outcome.diagnostics.find(({ severity }) => severity === 'error');
  if (outcome.kind === 'refused' || (fault && outcome.after === null)) {
    return (
      <td colSpan={5}>
        <span className="badge bad">cannot fight</span> <Prose>{fault?.message ?? ''}</Prose>
      </td>
    );
  }
  const { before, after, difference, ci95, verdict } = outcome;
  const { format, unit } = metricStyle(metric);
  const judged = judgedChange(outcome);
  const { word, tone } = VERDICTS[verdict];
  const share =
    unit !== '%' && judged.before && judged.difference !== null
      ? judged.difference / judged.before
      : undefined;
  // Figures from before the first edit have no difference to show.
  const isCompared = edits.length > 0 && (fresh || outcome.causes.length > 0);
  const noFigure = outcome.winRateBefore === null ? 'new' : 'no figure';
  return (
    <>
      <td className="number">{format(before)}</td>
      <td className="number edited">{isCompared && format(after)}</td>
      <td className="number">
        {isCompared && difference !== null && (
          <>
            <strong className={tone}>{signed(difference, format)}</strong>{' '}
            <span className="muted">± {format(ci95)}</span>
          </>
        )}
      </td>
      <td className={`number ${tone}`}>{isCompared && share !== undefined && signed(share, percent)}</td>
      <td className="number verdict">
        {isCompared && (
          <span className={`badge ${tone}`}>
            {difference === null && verdict === 'inconclusive' ? noFigure : word}
          </span>
        )}
        {isCompared && <SurvivalNote change={outcome} />}
      </td>
    </>
  );
}
