import type { AuditRequest } from '@quintain/contracts';
import { Refusal, withoutRepeats, type Diagnostic } from '@quintain/model';
import { refuseTooManyCells } from '../limits';
import { sideSection } from '../matchup';
import { Builder } from '../search/builder';
import { leftOut } from '../search/left-out';
import { selectIds } from '../selection';
import type { PackSet } from '../pack-set';
import { auditedCatalog, auditedSpace, stripped } from './outfits';

/** A build, and the encounters that it can be fought in. */
export interface Scope {
  readonly build: string;
  readonly encounters: readonly string[];
}

/** The builds and encounters that can be fought, and a warning for each fault that leaves some out. */
export function soundScopes(
  request: AuditRequest,
  packSet: PackSet,
): { scopes: Scope[]; warnings: Diagnostic[] } {
  const catalog = auditedCatalog(packSet, request.set);
  const builds = selectIds(catalog, 'builds', request.builds);
  const encounters = selectIds(catalog, 'encounters', request.encounters);
  const party = builds.find((build) => sideSection(catalog, build) === 'parties');
  if (party !== undefined) {
    throw Refusal.of('invalid-value', 'builds', `${party} is a party. Audit its members' builds instead.`);
  }

  const faults: Diagnostic[] = [];
  let singles = 0;
  const scopes = builds.flatMap((build) => {
    if (!catalog.entry('builds', build)) {
      faults.push(...catalog.diagnosticsOf('builds', build));
      return [];
    }
    const space = auditedSpace(catalog, build);
    refuseTooManyCells((singles += (1 + space.options.length) * encounters.length), 'builds');
    const sound = encounters.filter((encounter) => {
      const matchups = new Builder(space, [encounter]).link(stripped(space), 'legal');
      if (matchups instanceof Refusal) faults.push(...matchups.diagnostics);
      return !(matchups instanceof Refusal);
    });
    return sound.length > 0 ? { build, encounters: sound } : [];
  });
  if (scopes.length === 0) throw new Refusal(withoutRepeats(faults));
  return { scopes, warnings: leftOut('audit', catalog, ['supports', 'items', 'passives'], faults) };
}
