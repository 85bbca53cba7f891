import type { AuditRequest, AuditResult } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import { warning } from '@quintain/simulation';
import { refuseTooManyCells } from '../limits';
import { windowProgress } from '../rounds';
import { selectIds, sideSection } from '../shelf';
import type { Study } from '../study';
import { barsOf } from './claims';
import { confirmedFindings, confirmFurther, openConfirmation, type Confirmation } from './confirmation';
import { FittingRoom } from './fitting-room';
import { optionsOf, stripped } from './options';
import { openScreening, Screener, screeningShare, type Scope, type Screening } from './screening';
import { standingSuspicions, type Suspicion } from './suspicions';
import { singleTrials } from './trials';

/** One overtuned source is in many pairs. Past this many of a kind, more would add fights and no news. */
const MOST_OF_A_KIND = 50;
const SCREENING_SHARE = 0.8;

interface State {
  readonly screening: Screening;
  readonly warnings: Diagnostic[];
  confirmation: Confirmation | null;
}

/** The builds and encounters that can be fought, and a warning for each fault that leaves some out. */
function soundScopes(request: AuditRequest, room: FittingRoom): [Scope[], Diagnostic[]] {
  const builds = selectIds(room.catalog, 'builds', request.builds);
  const encounters = selectIds(room.catalog, 'encounters', request.encounters);
  const party = builds.find((build) => sideSection(room.catalog, build) === 'parties');
  if (party !== undefined) {
    throw Refusal.of('invalid-value', 'builds', `${party} is a party. Audit its members' builds instead.`);
  }
  const singles = builds.reduce(
    (sum, build) => sum + 1 + singleTrials(optionsOf(room.catalog, build), 0).length,
    0,
  );
  refuseTooManyCells(singles * encounters.length, 'builds');

  const faults = new Map<string, Diagnostic>();
  const isSound = (build: string, encounter: string): boolean => {
    const matchup = room.link({ build, encounter }, stripped());
    if (!(matchup instanceof Refusal)) return true;
    for (const fault of matchup.diagnostics) faults.set(fault.path + fault.message, fault);
    return false;
  };
  const scopes = builds
    .map((build) => ({ build, encounters: encounters.filter((encounter) => isSound(build, encounter)) }))
    .filter((scope) => scope.encounters.length > 0);
  if (scopes.length === 0) throw new Refusal([...faults.values()]);
  const leftOut = (fault: Diagnostic): Diagnostic => ({
    ...fault,
    severity: 'warning',
    message: `Left out of the audit: ${fault.message}`,
  });
  const dropped = (['supports', 'items'] as const).flatMap((section) =>
    room.catalog.definedIds(section).flatMap((id) => room.catalog.diagnosticsOf(section, id)),
  );
  const errors = [...faults.values(), ...dropped].filter(({ severity }) => severity === 'error');
  return [scopes, errors.map(leftOut)];
}

function shortlist({ screening, warnings }: State, request: AuditRequest): Suspicion[] {
  if (screening.skippedPairs > 0) {
    const message = `${screening.skippedPairs} pairs were not tried: only the ${request.pairs} most promising of each build were allowed.`;
    warnings.push(warning('limit-exceeded', 'pairs', message));
  }
  const standing = standingSuspicions(
    screening,
    new Set(screening.scopes.flatMap(({ encounters }) => encounters)).size,
  );
  return (['outlier', 'synergy', 'mandatory', 'dead'] as const).flatMap((kind) => {
    const ofKind = standing.filter((suspicion) => suspicion.kind === kind);
    if (kind === 'dead' || ofKind.length <= MOST_OF_A_KIND) return ofKind;
    const message = `Only the strongest ${MOST_OF_A_KIND} of ${ofKind.length} suspicions of the kind ${kind} were tested.`;
    warnings.push(warning('limit-exceeded', 'threshold', message));
    return ofKind.slice(0, MOST_OF_A_KIND);
  });
}

export const audit: Study<AuditRequest, State, AuditResult> = {
  start(request, shelf) {
    const [scopes, warnings] = soundScopes(request, new FittingRoom(shelf, request.set));
    return { screening: openScreening(scopes), warnings, confirmation: null };
  },

  advance(state, tallies, request, shelf) {
    const { screening } = state;
    const room = new FittingRoom(shelf, request.set);
    const screener = new Screener(screening, room, request);
    if (!state.confirmation && screener.weigh(tallies)) {
      const before = SCREENING_SHARE * screeningShare(screening);
      const asks = screener.ask();
      return { state, asks, progress: [before, SCREENING_SHARE * screeningShare(screening)] };
    }
    const confirmation = (state.confirmation ??= openConfirmation(shortlist(state, request), request.seed));
    const asks = confirmFurther(confirmation, tallies, room, barsOf(request));
    if (asks) {
      const [now, then] = windowProgress(confirmation.rounds, confirmation.window.length);
      const overall = (share: number): number => SCREENING_SHARE + (1 - SCREENING_SHARE) * share;
      return { state, asks, progress: [overall(now), overall(then)] };
    }
    return {
      result: {
        ...shelf.versions(),
        seed: request.seed,
        combinations: screening.combinations,
        unconfirmed: confirmation.refuted.filter(Boolean).length,
        findings: confirmedFindings(confirmation, request.tolerance, room),
        warnings: state.warnings,
      },
    };
  },
};
