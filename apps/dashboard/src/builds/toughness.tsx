import type { Outline } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { namesIn } from '../api/packs';
import { AgainstPicker, EffectiveLifeTable, useAgainst } from '../explain/effective-life';
import { useExplanation } from '../explain/use-explanation';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import type { Bout } from './use-trials';

interface Props {
  readonly bout: Bout;
  readonly outline: Outline;
}

function Against({
  bout: { version, build, set, level },
  outline,
  against,
}: Props & { against: string }): ReactNode {
  return (
    <Loaded query={useExplanation({ content: version, build, set, level, against })}>
      {({ members }) => <EffectiveLifeTable of={members[0]!.effectiveLife!} nameOf={namesIn(outline)} />}
    </Loaded>
  );
}

/** The effective life of the build as it is being tried. */
export function Toughness(props: Props): ReactNode {
  const against = useAgainst();
  return (
    <Card title="Effective life" actions={<AgainstPicker outline={props.outline} label="Against" />}>
      {against !== undefined && <Against {...props} against={against} />}
    </Card>
  );
}
