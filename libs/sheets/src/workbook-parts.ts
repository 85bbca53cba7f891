import { buffer } from 'node:stream/consumers';
import { Refusal } from '@quintain/model';
import { fromBufferPromise } from 'yauzl';
import { fileRefusal, type SheetFile } from './grid';
import { refuseOversized, SHEET_LIMITS } from './limits';

/** The files inside a workbook, which is a zip archive, by their paths. */
export type Parts = Map<string, Buffer>;

export function notWorkbook(name: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const cause = (error as Error).message.replace(/\.$/, '');
  return fileRefusal(
    name,
    'syntax',
    `Cannot read ${name} as a workbook (${cause}). Save it as .xlsx or CSV.`,
  );
}

/** Refuses by the stated sizes before it unpacks anything. The library stops a part that outgrows its own. */
export async function unpack({ name, bytes }: SheetFile): Promise<Parts> {
  const archive = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const { workbookParts, unpackedBytes } = SHEET_LIMITS;
  if (archive.entryCount > workbookParts)
    throw fileRefusal(name, 'limit-exceeded', `${name} has more than the limit of ${workbookParts} parts.`);
  const entries = [];
  for await (const entry of archive.eachEntry()) entries.push(entry);
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  refuseOversized(name, size, unpackedBytes, ', once unpacked');
  const parts: Parts = new Map();
  for (const entry of entries)
    parts.set(entry.fileName, await buffer(await archive.openReadStreamPromise(entry)));
  return parts;
}
