import type { ReactNode } from 'react';
import { Difference, Measured, relativeChange, Tile } from '../ui/figures';
import { percent, plural } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Diagnostics, Failure } from '../ui/states';
import { useTrials, type Bout } from './use-trials';

/** How the build does as it is being tried, and against itself as it is saved. */
export function Headlines({ bout }: { bout: Bout }): ReactNode {
  const { results, error } = useTrials({ ...bout, set: {} }, [bout.set]);
  const trial = results.get(0);
  const { label, format, moreIsBetter } = metricStyle(bout.metric);
  const gain = trial?.gain;
  if (error !== undefined) return <Failure error={error} />;
  return (
    <>
      <div className="tiles">
        <Tile
          label={label}
          note={
            trial
              ? `${bout.party ? 'of the party, ' : ''}over ${plural(trial.iterations, 'fight')}`
              : 'fighting…'
          }
        >
          <Measured value={trial?.metric?.value} ci95={trial?.metric?.ci95} format={format} />
        </Tile>
        {Object.keys(bout.set).length > 0 && (
          <Tile
            label="Against the saved build"
            note={
              gain
                ? `${relativeChange(gain.difference, trial.score! - gain.difference)}, on the same luck`
                : '…'
            }
          >
            <Difference
              value={gain?.difference}
              ci95={gain?.ci95}
              format={format}
              moreIsBetter={moreIsBetter}
            />
          </Tile>
        )}
        {bout.metric !== 'winRate' && <Tile label="Fights won">{percent(trial?.winRate)}</Tile>}
        {bout.metric !== 'survival' && <Tile label="Survival">{percent(trial?.survival)}</Tile>}
      </div>
      <Diagnostics diagnostics={trial?.diagnostics ?? []} open={trial?.score === null ? 3 : 0} />
    </>
  );
}
