import type { AuditRequest, AuditResult } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { warning } from '@quintain/simulation';
import { windowProgress } from '../rounds';
import type { Study } from '../study';
import { askWindow } from './ask';
import { barsOf } from './claims';
import { confirmedFindings, confirmFurther, openConfirmation, type Confirmation } from './confirmation';
import { FittingRoom } from './fitting-room';
import { soundScopes } from './scopes';
import { openScreening, screeningShare, type Screening } from './screening';
import { standingSuspicions, type Suspicion } from './suspicions';
import { weighWindow } from './weigh';

/** One overtuned source is in many pairs. Past this many of a kind, more would add fights and no news. */
const MOST_OF_A_KIND = 50;
const SCREENING_SHARE = 0.8;

interface State {
  readonly screening: Screening;
  readonly warnings: Diagnostic[];
  confirmation: Confirmation | null;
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
    const bars = barsOf(request);
    if (!state.confirmation && weighWindow(screening, tallies, room.catalog, bars)) {
      const before = SCREENING_SHARE * screeningShare(screening);
      const asks = askWindow(screening, room, request);
      return { state, asks, progress: [before, SCREENING_SHARE * screeningShare(screening)] };
    }
    const confirmation = (state.confirmation ??= openConfirmation(shortlist(state, request), request.seed));
    const asks = confirmFurther(confirmation, tallies, room, bars);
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
