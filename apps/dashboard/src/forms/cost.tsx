import type { Cost, WorkKind } from '@quintain/contracts';
import { queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError, post } from '../api/client';
import { queryClient } from '../api/queries';
import { duration } from '../ui/format';
import { Failure } from '../ui/states';
import type { Body, WorkForm } from './draft';
import { inFormWords } from './faults';
import { useSettled } from '../ui/use-settled';

const rough = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 2 });

function range(ends: readonly number[], format: (end: number) => string): string {
  return [...new Set(ends.map(format))].join(' to ');
}

function costQuery(asked: string): ReturnType<typeof queryOptions<Cost>> {
  return queryOptions<Cost>({
    queryKey: ['cost', asked],
    async queryFn() {
      const cost = await post<Cost>('/v1/estimates', JSON.parse(asked));
      if (cost.invalidValues)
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
        : 'Working out the cost…'}
    </p>
  );
}
