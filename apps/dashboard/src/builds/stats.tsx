import type { ExplainedStat } from '@quintain/contracts';
import { statValue } from '@quintain/wording';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { NameOf } from '../api/packs';
import { labelOf } from '../explain/sheet';
import { explainPage, useExplanation } from '../explain/use-explanation';
import { capitalized } from '../ui/format';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import type { Bout } from './use-trials';

interface ListProps {
  readonly stats: readonly ExplainedStat[];
  readonly saved?: readonly ExplainedStat[];
  readonly nameOf: NameOf;
}

function StatList({ stats, saved, nameOf }: ListProps): ReactNode {
  const before = new Map(saved?.map((stat) => [labelOf(stat, nameOf), statValue(stat)]));
  return (
    <dl className="stats">
      {stats.map((stat, index) => {
        const [was, now] = [before.get(labelOf(stat, nameOf)), statValue(stat)];
        const isChanged = saved !== undefined && was !== now;
        return (
          <div key={index} className={isChanged ? 'marked' : undefined}>
            <dt>{capitalized(labelOf(stat, nameOf))}</dt>
            <dd>
              {isChanged && was !== undefined && <span className="muted">{was} → </span>}
              {now}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** The build's stats and each skill's, with what a try has changed. */
export function Stats({
  bout: { version, build, set, level },
  nameOf,
}: {
  bout: Bout;
  nameOf: NameOf;
}): ReactNode {
  const asked = { content: version, build, set, level };
  const saved = useExplanation({ ...asked, set: {} }).data?.members[0];
  return (
    <Card title="Stats" actions={<Link to={explainPage(asked)}>Explain them</Link>}>
      <Loaded query={useExplanation(asked)}>
        {({ members: [member] }) => (
          <>
            <StatList stats={member!.stats} saved={saved?.stats} nameOf={nameOf} />
            {member!.parts.map(({ skill, part, stats }, index) => (
              <details key={index} open={stats.some(({ stat }) => /damage/i.test(stat))}>
                <summary>
                  {nameOf('skills', skill)}
                  {part === 'impact' && ': impact'}
                </summary>
                <StatList
                  stats={stats}
                  nameOf={nameOf}
                  saved={saved?.parts.find((each) => each.skill === skill && each.part === part)?.stats}
                />
              </details>
            ))}
          </>
        )}
      </Loaded>
    </Card>
  );
}
