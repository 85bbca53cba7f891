import { withoutRepeats, type Catalog, type Diagnostic } from '@quintain/model';
import { Definitions } from '../definitions';
import { ActiveRows } from '../rows';
import { ActorSheet } from '../sheets/actor-sheet';
import { Linker } from './linker';
import { linkEncounter, linkLoneMonster, linkParty } from './sides';

/** Allies can take each other over a cap. Their warnings were already given for each alone. */
function errorsOf({ diagnostics }: Linker): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** Found even among stats that nobody uses yet. Other faults depend on an actor's own numbers. */
function loopsAmongStats(catalog: Catalog): Diagnostic[] {
  const linker = new Linker(catalog);
  const stats = catalog.ids('stats');
  for (const stat of stats) linker.reachStat(stat);
  if (stats.length === 0 || linker.hasErrors) return [];
  const noRows = new ActiveRows([], new Int32Array());
  const sheet = new ActorSheet({ level: 1, stats: {} }, new Definitions(linker.definitions()), noRows);
  for (const stat of stats) linker.attempt([], () => sheet.stat(stat));
  return linker.diagnostics.filter(({ path }) => path.startsWith('stats.'));
}

/** What loading found, and what is wrong with each build, monster, party and encounter once it is put together. */
export function checkCatalog(catalog: Catalog): Diagnostic[] {
  return withoutRepeats([
    ...catalog.diagnostics,
    ...loopsAmongStats(catalog),
    ...catalog.ids('builds').flatMap((id) => linkParty(catalog, id).linker.diagnostics),
    ...catalog.ids('monsters').flatMap((id) => linkLoneMonster(catalog, id).diagnostics),
    ...catalog.ids('parties').flatMap((id) => errorsOf(linkParty(catalog, id).linker)),
    ...catalog.ids('encounters').flatMap((id) => errorsOf(linkEncounter(catalog, id).linker)),
  ]);
}
