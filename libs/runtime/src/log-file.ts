import { createReadStream, statSync } from 'node:fs';
import type { MapFile } from '@quintain/catalog';
import type { LogMap, LogSummary } from '@quintain/contracts';
import { fileRefusal, refuseOversized, SHEET_LIMITS } from '@quintain/sheets';

export interface LogFile {
  /** For messages. */
  readonly name: string;
  readonly path: string;
  readonly map?: MapFile;
  readonly decimal?: LogMap['decimal'];
}

export function checkLogFile({ name, path }: LogFile): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw fileRefusal(
      name,
      'syntax',
      `Cannot read ${name}: ${stats ? 'it is not a file' : 'there is no such file'}.`,
    );
  refuseOversized(name, stats.size, SHEET_LIMITS.logBytes);
}

export async function summarizeLog(file: LogFile): Promise<LogSummary> {
  // Loaded here, so that no other command waits for the parsers.
  const { readLog, readLogMap } = await import('./log-readers');
  const map = readLogMap(file.map);
  return readLog(file.name, createReadStream(file.path), { ...map, decimal: file.decimal ?? map.decimal });
}
