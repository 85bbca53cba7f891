import type { Check } from '@quintain/contracts';
import { groupBy } from '@quintain/model';
import type { ReactNode } from 'react';
import type { NameOf } from '../api/packs';
import { SERIES_COLORS } from '../charts/chart';
import { Curves, type CurvePoint } from '../charts/curves';
import { count } from '../ui/format';
import { Card } from '../ui/page';
import { placeOf, subjectOf } from './check-words';

const MOST_CHARTS = 8;

function subjectKey({ encounter, rival, metric, skill, status, found }: Check): unknown[] {
  return [encounter, rival, metric, skill, status, found !== undefined];
}

/** Each build's checks of one assertion, by level. */
function curvesIn(checks: readonly Check[]): Check[][] {
  const seen = new Map<string, number>();
  const leveled = checks.filter(({ kind, level }) => kind === 'assertion' && level !== undefined);
  const curves = groupBy(leveled, (check) => {
    // A second check of the same thing at one level is of another assertion.
    const key = JSON.stringify([subjectKey(check), check.build]);
    const point = `${key} ${check.level}`;
    return `${key} ${seen.set(point, (seen.get(point) ?? 0) + 1).get(point)}`;
  });
  return [...curves.values()].filter((curve) => curve.length > 1);
}

/** Curves that are held to the same limits share a chart. Those with a failure come first. */
function chartsOf(checks: readonly Check[]): Check[][][] {
  const fails = (curves: Check[][]): number =>
    Number(curves.flat().some(({ verdict }) => verdict !== 'pass'));
  const alike = groupBy(curvesIn(checks), (curve) =>
    JSON.stringify([
      subjectKey(curve[0]!),
      curve.map(({ level, atLeast, atMost }) => [level, atLeast, atMost]),
    ]),
  );
  const room = SERIES_COLORS.length;
  return [...alike.values()]
    .flatMap((curves) => [...groupBy(curves, (curve) => Math.floor(curves.indexOf(curve) / room)).values()])
    .sort((a, b) => fails(b) - fails(a));
}

function pointOf({ value, low, high, verdict }: Check): CurvePoint | null {
  return value === null ? null : { value, band: [low ?? value, high ?? value], isFailed: verdict === 'fail' };
}

/** The curves that a suite's assertions hold inside a band. */
export function LevelBands({ checks, nameOf }: { checks: readonly Check[]; nameOf: NameOf }): ReactNode {
  const charts = chartsOf(checks);
  if (charts.length === 0) return null;
  const cut =
    charts.length > MOST_CHARTS ? ` These are ${MOST_CHARTS} of ${count(charts.length)} charts.` : '';
  return (
    <Card
      title="By level"
      about={`The dashed lines are the limits, and a ring marks a level that fails.${cut}`}
    >
      <div className="columns">
        {charts.slice(0, MOST_CHARTS).map((curves, index) => {
          const model = curves[0]!;
          const first = model[0]!;
          const whose = curves.length === 1 ? ` of ${nameOf('builds', first.build ?? '')}` : '';
          const title = `${subjectOf(first, nameOf)}${whose} ${placeOf({ ...first, level: undefined }, nameOf)}`;
          return (
            <section key={index} className="plain" aria-label={title}>
              <h3>{title}</h3>
              <Curves
                axis="level"
                values={model.map(({ level }) => level)}
                metric={first.metric}
                limits={model}
                curves={curves.map((curve) => ({
                  name: nameOf('builds', curve[0]!.build ?? ''),
                  points: curve.map(pointOf),
                }))}
              />
            </section>
          );
        })}
      </div>
    </Card>
  );
}
