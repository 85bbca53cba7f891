import { loadCatalog, packVersion, parsePack } from '@quintain/catalog';
import { readPackFiles, STARTER_PACK } from '@quintain/runtime';
import { study } from '../studies/fixtures';

const files = await readPackFiles(STARTER_PACK);

export const packs = { content: { version: packVersion(files), files } };
export const catalog = loadCatalog(parsePack(files));
export const BUILDS = [...catalog.ids('builds'), ...catalog.ids('parties')];
export const ENCOUNTERS = catalog.ids('encounters');

export const simulate = (build, encounter, request = {}): Promise<any> =>
  study('simulation', { build, encounter, iterations: 40, provenance: false, ...request }, packs);
