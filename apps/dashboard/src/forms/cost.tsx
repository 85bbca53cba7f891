import type { Cost, WorkKind } from '@quintain/contracts';
import { queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError, post } from '../api/client';
import { queryClient } from '../api/queries';
import { duration } from '../ui/format';
import { Failure } from '../ui/states';
import { useSettled } from '../ui/use-settled';
import type { Body, WorkForm } from './draft';
import { inFormWords } from './faults';

const rough = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 2 });

function range(ends: readonly number[], format: (end: number) => string): string {
  return [...new Set(ends.map(format))].join(' to ');
}

/** Pilot fights may outlast a caller's wait, as on a busy machine. The work itself would still be taken. */
function unlessTooSlow(error: unknown): null {
  const [cause] = error instanceof ApiError ? error.diagnostics : [];
  if (cause?.code === 'limit-exceeded' && cause.path === '') return null;
  throw error;
}

function costQuery(asked: string): ReturnType<typeof queryOptions<Cost | null>> {
  return queryOptions<Cost | null>({
    queryKey: ['cost', asked],
    async queryFn() {
      const cost = await post<Cost>('/v1/estimates', JSON.parse(asked)).catch(unlessTooSlow);
      if (cost?.invalidValues)
        throw new ApiError('Some values do not fit their field.', 422, cost.invalidValues);
      return cost;
    },
    refetchOnWindowFocus: false,
  });
}

/** The service would take a list of mistyped values, and give an invalid cell for each. */
export async function checkValues(kind: WorkKind, request: Body): Promise<void> {
  const hasList = (request.axes as Body[] | undefined)?.some((axis) => 'values' in axis);
  if (hasList) await queryClient.ensureQueryData(costQuery(JSON.stringify({ kind, request })));
}

/** What the request would cost, or why the service would refuse it. */
export function ExpectedCost({ form, body }: { form: WorkForm; body: Body }): ReactNode {
  const asked = JSON.stringify({ kind: form.kind, request: body });
  const settled = useSettled(asked);
  const { data, error } = useQuery(costQuery(settled));
  if (settled === asked && error) return <Failure error={inFormWords(error, form, body)} />;
  return (
    <p role="status" className="muted">
      {settled === asked && data
        ? `Expect about ${range(data.fights, (fights) => rough.format(fights))} fights, in ${range(data.seconds, duration)}.`
        : settled === asked && data === null
          ? 'The cost is not known: its pilot fights took too long.'
          : 'Working out the cost…'}
    </p>
  );
}
