import type { Check, StoredWork, SuiteRequest, SuiteResult } from '@quintain/contracts';
import { slackBody } from './slack';

export type Run = StoredWork<SuiteResult>;

const MOST_CHECKS = 50;
const MOST_SLACK_CHECKS = 10;
const MOST_SLACK_CAUSES = 3;

const OUTCOMES = { pass: 'passed', fail: 'failed', inconclusive: 'is inconclusive' } as const;

/** Failures first. */
function problemsOf({ result }: Run): Check[] {
  return (['fail', 'inconclusive'] as const).flatMap(
    (verdict) => result?.checks.filter((check) => check.verdict === verdict) ?? [],
  );
}

function suiteOf(run: Run): string {
  return (run.request as SuiteRequest).suite;
}

function jsonMessage(run: Run): object {
  const { id, status, ref, content, engine, finishedAt, result, error } = run;
  return {
    event: 'suite.run.finished',
    id,
    suite: suiteOf(run),
    status,
    verdict: result?.verdict ?? 'fail',
    ref,
    content,
    baseline: result?.baseline ?? null,
    engine,
    finishedAt,
    counts: result?.counts ?? null,
    checks: problemsOf(run).slice(0, MOST_CHECKS),
    error,
  };
}

function checkLines({ verdict, name, message, causedBy, causes }: Check): string[] {
  const edits = causes
    .slice(0, MOST_SLACK_CAUSES)
    .map(({ path, before, after }) => `Cause: ${path}: ${JSON.stringify(before)} → ${JSON.stringify(after)}`);
  const more = causes.length > edits.length ? [`…and ${causes.length - edits.length} more edits`] : [];
  return [
    `${verdict}: ${name}`,
    message,
    ...(causedBy === 'engine' ? ['Cause: a change of engine'] : edits),
    ...more,
  ];
}

function slackMessage(run: Run): object {
  const { result, error, ref, content, id } = run;
  const outcome = result ? OUTCOMES[result.verdict] : 'could not be run';
  const problems = problemsOf(run);
  const more = problems.length - MOST_SLACK_CHECKS;
  const sections = [
    [`Balance suite ${suiteOf(run)} ${outcome} on ${ref ?? content}.`, `Run ${id}`],
    ...(error ? [[error.message]] : []),
    ...problems.slice(0, MOST_SLACK_CHECKS).map(checkLines),
    ...(more > 0 ? [[`…and ${more} more checks`]] : []),
  ];
  return slackBody(sections);
}

export const MESSAGES = { json: jsonMessage, slack: slackMessage };
