import { withoutRepeats, type Catalog, type Diagnostic } from '@quintain/model';
import type { Linker } from './linker';
import { linkEncounter, linkLoneMonster, linkParty } from './sides';

/** Allies can take each other over a cap. Their warnings were already given for each alone. */
function errorsOf({ diagnostics }: Linker): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** What loading found, and what is wrong with each build, monster, party and encounter once it is put together. */
export function checkCatalog(catalog: Catalog): Diagnostic[] {
  return withoutRepeats([
    ...catalog.diagnostics,
    ...catalog.ids('builds').flatMap((id) => linkParty(catalog, id).linker.diagnostics),
    ...catalog.ids('monsters').flatMap((id) => linkLoneMonster(catalog, id).diagnostics),
    ...catalog.ids('parties').flatMap((id) => errorsOf(linkParty(catalog, id).linker)),
    ...catalog.ids('encounters').flatMap((id) => errorsOf(linkEncounter(catalog, id).linker)),
  ]);
}
