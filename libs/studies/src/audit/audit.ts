import type { AuditRequest, AuditResult } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import { warning } from '@quintain/simulation';
import { refuseTooManyCells, shareOf } from '../limits';
import { windowProgress } from '../rounds';
import { selectIds, sideSection } from '../shelf';
import type { Study } from '../study';
import { confirmedFindings, confirmFurther, openConfirmation, type Confirmation } from './confirmation';
import { FittingRoom, type Pairing } from './fitting-room';
import { stripped } from './options';
import { askWindow, openScreening, screeningShare, weighWindow, type Screening } from './screening';
import { standingSuspicions, type Suspicion } from './suspicions';
import { singleTrials } from './trials';

/** One overtuned source is in many pairs. Past this many of a kind, more would add fights and no news. */
const MOST_OF_A_KIND = 25;
const SCREENING_SHARE = 0.8;

interface State {
  readonly screening: Screening;
  readonly warnings: Diagnostic[];
  confirmation: Confirmation | null;
}

/** The builds and encounters that can be fought, and a warning for each fault that leaves some out. */
function soundPairings(request: AuditRequest, room: FittingRoom): [Pairing[], Diagnostic[]] {
  const builds = selectIds(room.catalog, 'builds', request.builds);
  const encounters = selectIds(room.catalog, 'encounters', request.encounters);
  const party = builds.find((build) => sideSection(room.catalog, build) === 'parties');
  if (party !== undefined) {
    throw Refusal.of('invalid-value', 'builds', `${party} is a party. Audit its members' builds instead.`);
  }
  const singles = builds.reduce((sum, build) => sum + 1 + singleTrials(room.catalog, build).length, 0);
  refuseTooManyCells(singles * encounters.length, 'builds');

  const faults = new Map<string, Diagnostic>();
  const pairings = builds
    .flatMap((build) => encounters.map((encounter) => ({ build, encounter })))
    .filter((pairing) => {
      const matchup = room.link(pairing, stripped());
      if (!(matchup instanceof Refusal)) return true;
      for (const fault of matchup.diagnostics) faults.set(fault.path + fault.message, fault);
      return false;
    });
  if (pairings.length === 0) throw new Refusal([...faults.values()]);
  const leftOut = (fault: Diagnostic): Diagnostic => ({
    ...fault,
    severity: 'warning',
    message: `Left out of the audit: ${fault.message}`,
  });
  const dropped = (['supports', 'items'] as const).flatMap((section) =>
    room.catalog.definedIds(section).flatMap((id) => room.catalog.diagnosticsOf(section, id)),
  );
  const errors = [...faults.values(), ...dropped].filter(({ severity }) => severity === 'error');
  return [pairings, errors.map(leftOut)];
}

function shortlist({ screening, warnings }: State, request: AuditRequest): Suspicion[] {
  if (screening.skippedPairs > 0) {
    const message = `${screening.skippedPairs} pairs, counted once for each encounter, were not tried. The ${request.pairs} most promising were allowed.`;
    warnings.push(
      warning('limit-exceeded', 'pairs', `${message} Allow more, or audit fewer builds or encounters.`),
    );
  }
  const standing = standingSuspicions(
    screening,
    new Set(screening.pairings.map(({ encounter }) => encounter)).size,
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
    const [pairings, warnings] = soundPairings(request, new FittingRoom(shelf, request.set));
    return { screening: openScreening(pairings), warnings, confirmation: null };
  },

  advance(state, tallies, request, shelf) {
    const { screening } = state;
    const room = new FittingRoom(shelf, request.set);
    const bars = { tolerance: shareOf(request.tolerance), threshold: shareOf(request.threshold) };
    if (!state.confirmation && weighWindow(screening, tallies, room, request, bars)) {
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
