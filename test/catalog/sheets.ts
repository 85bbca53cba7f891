import { exportCsv, importSheets } from '@quintain/catalog';

export const csvOf = (catalog, section, options = {}) => exportCsv(catalog, { section, ...options }).csv;

export const mapFile = (text) => ({ name: 'map.yaml', text });

/** Imports text or bytes. `files` is the whole pack afterward. */
export async function importCsv(files, name, content, options = {}) {
  const imported = await importSheets(files, { name, bytes: Buffer.from(content) }, options);
  return { ...imported.report, files: imported.files };
}
