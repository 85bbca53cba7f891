import type { Acceptance, Page, SuiteSummary } from '@quintain/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path, withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { Badge } from '../ui/figures';
import { count, dateTime } from '../ui/format';
import type { WorkOf } from '../work/kinds';
import { termsOf } from '../work/terms';
import { outcomeOf } from '../work/titles';

export type Run = WorkOf<'suite'>;

export function useSuites(content: string): UseQueryResult<Page<SuiteSummary>> {
  return useGet(withQuery('/v1/suites', { content }));
}

export function useAcceptances(suite: string): UseQueryResult<Page<Acceptance>> {
  return useGet(path`/v1/suites/${suite}/acceptances`);
}

export function acceptanceNotes({ acceptedAt, by, message }: Acceptance): string {
  return [dateTime(acceptedAt), by, message].filter(Boolean).join(' · ');
}

export function RunVerdict({ run }: { run: Run }): ReactNode {
  if (run.headline && termsOf(run).isWhatIf) return <span className="badge muted">{outcomeOf(run)}</span>;
  return <Badge word={String(run.headline?.verdict ?? run.status)} />;
}

export function checkCounts({ headline, request }: Run): string {
  if (!headline) return '';
  const checks = (verdict: string): string => count(Number(headline[verdict]));
  const counts = `${checks('pass')} passed, ${checks('fail')} failed, ${checks('inconclusive')} inconclusive`;
  return request.assertionsOnly ? `${counts}; drift not checked` : counts;
}

export function RunLink({ suite, content }: { suite: string; content: string }): ReactNode {
  return (
    <Link className="button" to={withQuery('/new/suite', { content, suite })}>
      Run it…
    </Link>
  );
}

export function NoSuites(): ReactNode {
  return (
    <p className="state">
      This pack has no suite. <Link to="/edit">Add one in the editor.</Link>
    </p>
  );
}
