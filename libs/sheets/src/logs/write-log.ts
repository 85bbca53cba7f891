import type { LogRequest, LogRow } from '@quintain/contracts';
import { writeCsv } from '../csv';

const COLUMNS = ['fight', 'time', 'source', 'skill', 'part', 'amount', 'crit', 'length'] as const;

export function writeLog(rows: readonly LogRow[], format: LogRequest['format']): string {
  if (format === 'jsonl') return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  return writeCsv([COLUMNS, ...rows.map((row) => COLUMNS.map((name) => String(row[name])))]);
}
