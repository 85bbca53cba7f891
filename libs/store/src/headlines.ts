import type { ResultOf, StoredWork, WorkKind } from '@quintain/contracts';
import { fateOf, FATES } from '@quintain/wording';

type Headline = NonNullable<StoredWork['headline']>;

const HEADLINES: { readonly [Kind in WorkKind]: (result: ResultOf<Kind>) => Headline } = {
  simulation: ({ dps }) => ({ dps: dps.mean }),
  sweep: ({ counts }) => ({ cells: counts.cells }),
  compare({ changes }) {
    const words = changes.map((change) => fateOf(change) ?? change.verdict);
    const counted = [...FATES, 'buffed', 'nerfed', 'mixed', 'inconclusive'];
    return Object.fromEntries(counted.map((word) => [word, words.filter((each) => each === word).length]));
  },
  solve: ({ status, value }) => ({ status, value }),
  audit: ({ findings }) => ({ findings: findings.length }),
  optimize: ({ status, best: [first] }) => ({
    status,
    ...(typeof first?.metric.value === 'number' && { metric: first.metric.name, value: first.metric.value }),
  }),
  weights: ({ weights }) => ({ weights: weights.length }),
  tune: ({ status, changes }) => ({ status, changes: changes.length }),
  suite: ({ verdict, counts }) => ({ verdict, ...counts }),
};

export function headlineOf<Kind extends WorkKind>(kind: Kind, result: ResultOf<Kind>): Headline {
  return HEADLINES[kind](result);
}
