import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { path, post } from '../api/client';
import { shortVersion } from '../ui/format';
import { Card } from '../ui/page';
import { Failure } from '../ui/states';
import { acceptanceNotes, useAcceptances, useSuites, type Run } from './runs';

/** Moves the suite's baseline to this run's pack. A run with overrides is of no stored pack, so it cannot be. */
export function Accept({ run }: { run: Run }): ReactNode {
  const { suite, set } = run.request;
  const client = useQueryClient();
  const baseline = useSuites(run.content).data?.items.find(({ id }) => id === suite)?.baseline;
  const [latest] = useAcceptances(suite).data?.items ?? [];
  const accept = useMutation({
    mutationFn: (form: FormData) =>
      post(
        path`/v1/suites/${suite}/runs/${run.id}/accept`,
        Object.fromEntries([...form].filter(([, value]) => value)),
      ),
    onSuccess: () => client.invalidateQueries(),
  });
  if (!baseline || Object.keys(set).length > 0) return null;
  if (latest?.run === run.id) {
    const notes = acceptanceNotes(latest);
    return <Card title="Accepted" about={`The ref “${baseline}” was moved to this run's pack. ${notes}`} />;
  }
  return (
    <Card
      title="Are these numbers intended?"
      about={`Accepting moves the ref “${baseline}” to ${shortVersion(run.content)}. Later runs measure their drift from there.`}
    >
      <form className="row" action={(form) => accept.mutate(form)}>
        <input name="by" aria-label="Your name" placeholder="Your name" maxLength={200} />
        <input name="message" aria-label="Why" placeholder="Why" size={50} maxLength={2_000} />
        <button className="primary" disabled={accept.isPending}>
          Accept as the baseline
        </button>
      </form>
      {accept.error && <Failure error={accept.error} />}
    </Card>
  );
}
