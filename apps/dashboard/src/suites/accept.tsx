import type { Acceptance, Check, Ref } from '@quintain/contracts';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, post, withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { REFS } from '../api/packs';
import { useAction } from '../api/use-action';
import { dateTime, plural, shortVersion } from '../ui/format';
import { Card } from '../ui/page';
import { Failure } from '../ui/states';
import { termsOf } from '../work/terms';
import { acceptanceNotes, useAcceptances, useSuites, type Run } from './runs';

interface Props {
  readonly run: Run;
  readonly baseline: string;
  /** Absent until a first run is accepted. */
  readonly current: Ref | undefined;
}

/** A new baseline clears drift. It changes no limit, and mends nothing that cannot fight. */
function outlastsAccepting({ verdict, kind, build, encounter, diagnostics, causes }: Check): boolean {
  if (verdict !== 'fail') return false;
  if (kind !== 'drift') return kind !== 'engine';
  const entries = [`builds.${build}`, `parties.${build}`, `encounters.${encounter}`];
  const isRemoved = causes.some((cause) => cause.after === null && entries.includes(cause.path));
  return !isRemoved && diagnostics.some(({ message }) => !message.startsWith('In the baseline'));
}

function AcceptForm({ run, current, verb }: Props & { verb: string }): ReactNode {
  const client = useQueryClient();
  const accept = useAction({
    mutationFn: (form: FormData) =>
      post(path`/v1/suites/${run.request.suite}/runs/${run.id}/accept`, {
        ...Object.fromEntries([...form].filter(([, value]) => value)),
        previous: current?.version,
      }),
    onSuccess: () => client.invalidateQueries(),
  });
  return (
    <>
      <form
        className="row"
        // Not an `action`, after which React would empty the fields even if it failed.
        onSubmit={(event) => {
          event.preventDefault();
          accept.run(new FormData(event.currentTarget));
        }}
      >
        <input name="by" aria-label="Your name" placeholder="Your name" maxLength={200} />
        <input name="message" aria-label="Why" placeholder="Why" size={50} maxLength={2_000} />
        <button className="primary" disabled={accept.isPending}>
          {verb}
        </button>
      </form>
      {accept.error && <Failure error={accept.error} />}
    </>
  );
}

/** For a move that is seldom meant, so it takes a step more. */
function Folded({ summary, ...props }: Props & { summary: string }): ReactNode {
  return (
    <details>
      <summary>{summary}</summary>
      <AcceptForm {...props} verb={`Move “${props.baseline}” to ${shortVersion(props.run.content)}`} />
    </details>
  );
}

function Offer({ acceptances, ...props }: Props & { acceptances: readonly Acceptance[] }): ReactNode {
  const { run, baseline, current } = props;
  const { checks } = run.result!;
  const accepted = acceptances.find((acceptance) => acceptance.run === run.id);
  const notes = accepted ? acceptanceNotes(accepted) : '';
  const isBaseline = current?.version === run.content;
  if (accepted && isBaseline) {
    return (
      <Card title="Accepted" about={`This run's pack is the current baseline, “${baseline}”. ${notes}`} />
    );
  }
  if (current && !isBaseline && (accepted || current.movedAt > run.createdAt)) {
    const since = `On ${dateTime(current.movedAt)}, the baseline “${baseline}” moved to ${shortVersion(current.version)}.`;
    return (
      <Card title="Superseded" about={accepted ? `This run was accepted: ${notes}. ${since}` : since}>
        <Folded {...props} summary="Move the baseline back to this run…" />
      </Card>
    );
  }
  // The checks of an engine go on until a run of this one is accepted, even on the same pack.
  const changesSomething = !isBaseline || checks.some(({ kind }) => kind === 'engine');
  const lasting = checks.filter(outlastsAccepting).length;
  if (lasting > 0) {
    const suite = withQuery('/edit', {
      content: run.ref ?? run.content,
      section: 'suites',
      id: run.request.suite,
    });
    return (
      <Card title="A new baseline would not make this pass">
        <p>
          {plural(lasting, 'check')} would still fail, since a baseline only clears drift. Change the numbers,
          or <Link to={suite}>the suite's limits</Link>.
        </p>
        {changesSomething && <Folded {...props} summary="Move the baseline anyway…" />}
      </Card>
    );
  }
  if (!changesSomething) {
    return <Card title="The baseline" about={`This run's pack is the current baseline, “${baseline}”.`} />;
  }
  return (
    <Card
      title="Are these numbers intended?"
      about={`Accepting moves the ref “${baseline}” to ${shortVersion(run.content)}. Later runs measure their drift from there.`}
    >
      <AcceptForm {...props} verb="Accept as the baseline" />
    </Card>
  );
}

/** Moves the suite's baseline to this run's pack. A run with overrides is of no stored pack, so it cannot be. */
export function Accept({ run }: { run: Run }): ReactNode {
  const { suite } = run.request;
  const baseline = useSuites(run.content).data?.items.find(({ id }) => id === suite)?.baseline;
  const acceptances = useAcceptances(suite).data?.items;
  const refs = useGet<{ items: Ref[] }>(REFS).data?.items;
  if (!baseline || !acceptances || !refs || termsOf(run).isWhatIf) return null;
  const current = refs.find(({ name }) => name === baseline);
  return <Offer run={run} baseline={baseline} current={current} acceptances={acceptances} />;
}
