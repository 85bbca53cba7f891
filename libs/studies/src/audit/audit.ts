import type { AuditRequest, AuditResult } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { warning } from '@quintain/simulation';
import { alphaOfEach } from '@quintain/statistics';
import { answerTo, together, type Script, type ScriptContext } from '../script/script';
import { scriptedStudy } from '../script/scripted-study';
import { ranked } from '../search/random';
import type { PackSet } from '../pack-set';
import type { Claim } from './claims';
import { confirm, MOST_ITERATIONS } from './confirmation';
import { findingOf } from './findings';
import { soundScopes, type Scope } from './scopes';
import { DEAD_CLAIMS, screening, type Screening } from './screening';

/** One overtuned source is in many pairs. Past this many of a kind, more would add fights and no news. */
const MOST_OF_A_KIND = 50;
const SCREENING_SHARE = 0.85;

interface Setup {
  readonly request: AuditRequest;
  readonly packSet: PackSet;
  readonly scopes: readonly Scope[];
  readonly warnings: readonly Diagnostic[];
}

const KINDS = ['outlier', 'synergy', 'mandatory'] as const;

/** The strongest suspicions of each kind. */
function shortlist(suspicions: readonly Claim[][]): Claim[][] {
  return KINDS.flatMap((kind) =>
    ranked(
      suspicions.filter(([claim]) => claim!.kind === kind),
      ([claim]) => claim!.effect,
    ).slice(0, MOST_OF_A_KIND),
  );
}

function* auditBuilds(
  { request, packSet, scopes, warnings }: Setup,
  context: ScriptContext,
): Script<Omit<AuditResult, 'timing'>> {
  const encounters = new Set(scopes.flatMap((scope) => scope.encounters)).size;
  const suspicions: Claim[][] = [];
  const kinds: Claim['kind'][] = [];
  let doubts = new Map(
    packSet
      .catalog(request.set)
      .ids('supports')
      .map((id): [string, Claim[]] => [id, []]),
  );
  let [combinations, skippedPairs] = [0, 0];
  for (const [index, scope] of scopes.entries()) {
    context.report((SCREENING_SHARE * (index + 1)) / scopes.length);
    const screened = yield* answerTo({
      key: `screen/${scope.build}`,
      study: screening,
      request: { ...scope, audit: request, doubted: [...doubts.keys()] },
      read(result: Screening) {
        const standing = result.suspicions.filter(
          (claims) => claims[0]!.kind !== 'mandatory' || claims.length === encounters,
        );
        return { ...result, suspicions: shortlist(standing), kinds: standing.map(([claim]) => claim!.kind) };
      },
    });
    suspicions.push(...screened.suspicions);
    kinds.push(...screened.kinds);
    doubts = new Map(
      screened.doubts.map(([id, claims]) => [
        id,
        ranked([...doubts.get(id)!, ...claims], ({ effect }) => effect).slice(0, DEAD_CLAIMS),
      ]),
    );
    combinations += screened.combinations;
    skippedPairs += screened.skippedPairs;
  }

  context.report(0.95);
  const tested = [...shortlist(suspicions), ...[...doubts.values()].filter((claims) => claims.length > 0)];
  const terms = { request, packSet, alpha: alphaOfEach(tested.flat().length, MOST_ITERATIONS) };
  const confirmed = (yield* together(tested.map((claims) => confirm(claims, terms)))).filter(
    (one) => one !== null,
  );

  const skipped = `${skippedPairs} pairs were not tried: only the ${request.pairs} most promising of each build were allowed.`;
  const cut = KINDS.flatMap((kind) => {
    const count = kinds.filter((other) => other === kind).length;
    const message = `Only the strongest ${MOST_OF_A_KIND} of ${count} suspicions of the kind ${kind} were tested.`;
    return count > MOST_OF_A_KIND ? warning('limit-exceeded', 'threshold', message) : [];
  });
  return {
    ...packSet.versions(),
    seed: request.seed,
    combinations,
    unconfirmed: tested.length - confirmed.length,
    findings: confirmed.map(({ claim, measured }) => findingOf(claim, measured, request)),
    warnings: [
      ...warnings,
      ...(skippedPairs > 0 ? [warning('limit-exceeded', 'pairs', skipped)] : []),
      ...cut,
    ],
  };
}

export const audit = scriptedStudy<AuditRequest, Setup, AuditResult>({
  name: 'audit',
  prepare: (request, packSet) => ({ request, packSet, ...soundScopes(request, packSet) }),
  script: auditBuilds,
});
