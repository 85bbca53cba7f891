import type { Cost, WorkKind } from '@quintain/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { post } from '../api/client';
import { duration } from '../ui/format';
import { Failure } from '../ui/states';
import type { Body } from './draft';
import { useSettled } from './use-settled';

const rough = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 2 });

function range(ends: readonly number[], format: (end: number) => string): string {
  return [...new Set(ends.map(format))].join(' to ');
}

/** What the request would cost, or why the service would refuse it. */
export function ExpectedCost({ kind, body }: { kind: WorkKind; body: Body }): ReactNode {
  const asked = JSON.stringify({ kind, request: body });
  const settled = useSettled(asked);
  const { data, error } = useQuery({
    queryKey: ['cost', settled],
    queryFn: ({ signal }) => post<Cost>('/v1/estimates', JSON.parse(settled), signal),
    refetchOnWindowFocus: false,
  });
  if (settled === asked && error) return <Failure error={error} />;
  return (
    <p role="status" className="muted">
      {settled === asked && data
        ? `Expect about ${range(data.fights, (fights) => rough.format(fights))} fights, in ${range(data.seconds, duration)}.`
        : 'Working out the cost…'}
    </p>
  );
}
