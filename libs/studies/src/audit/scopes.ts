import type { AuditRequest } from '@quintain/contracts';
import { Refusal, withoutRepeats, type Diagnostic } from '@quintain/model';
import { refuseTooManyCells } from '../limits';
import { sideSection } from '../matchup';
import { selectIds } from '../selection';
import { FittingRoom } from './fitting-room';
import { optionsOf, stripped } from './options';
import type { Scope } from './screening';
import { singleTrials } from './trials';

/** The builds and encounters that can be fought, and a warning for each fault that leaves some out. */
export function soundScopes(request: AuditRequest, room: FittingRoom): [Scope[], Diagnostic[]] {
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

  const refusals: Diagnostic[] = [];
  const isSound = (build: string, encounter: string): boolean => {
    const matchup = room.link({ build, encounter }, stripped());
    if (!(matchup instanceof Refusal)) return true;
    refusals.push(...matchup.diagnostics);
    return false;
  };
  const scopes = builds
    .map((build) => ({ build, encounters: encounters.filter((encounter) => isSound(build, encounter)) }))
    .filter((scope) => scope.encounters.length > 0);
  const faults = withoutRepeats(refusals);
  if (scopes.length === 0) throw new Refusal(faults);
  const leftOut = (fault: Diagnostic): Diagnostic => ({
    ...fault,
    severity: 'warning',
    message: `Left out of the audit: ${fault.message}`,
  });
  const dropped = (['supports', 'items'] as const).flatMap((section) =>
    room.catalog.definedIds(section).flatMap((id) => room.catalog.diagnosticsOf(section, id)),
  );
  const errors = [...faults, ...dropped].filter(({ severity }) => severity === 'error');
  return [scopes, errors.map(leftOut)];
}
