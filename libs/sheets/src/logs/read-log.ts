// A combat log is CSV or JSON Lines. It is read as a stream, so its size costs no memory.
import { pipeline } from 'node:stream/promises';
import type { LogField, LogMap, LogSummary } from '@quintain/contracts';
import { LOG_FIELDS } from '@quintain/contracts';
import { parse as parseStream } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { CSV_READING, findDelimiter, notCsv, unguardFormula } from '../csv';
import { fileRefusal, findHeader } from '../grid';
import { headingKey, matcherOf, splitHeading } from '../headings';
import { SHEET_LIMITS } from '../limits';
import { numberStyleOf } from '../numbers';
import { encodingOf, notText } from '../text';
import { cellOf, LogTally, type LogColumn, type LogLayout } from './log-tally';

const NEEDED: readonly LogField[] = ['time', 'skill', 'amount'];
const LAYOUTS_KEPT = 100;

/** A heading that the map does not name may be a field's own name. */
function layoutOf(headings: readonly string[], map: LogMap): LogLayout & { repeated?: string } {
  const keys = headings.map(headingKey);
  const mapped = new Map(Object.entries(map.columns).map(([name, column]) => [headingKey(name), column]));
  const taken = new Set([...mapped.values()].map(({ path }) => path));
  const columns: Partial<Record<LogField, LogColumn>> = {};
  let repeated: string | undefined;
  for (const [index, heading] of headings.entries()) {
    const { name, unit } = splitHeading(heading);
    const spec = mapped.get(keys[index]!);
    const field = spec?.path ?? LOG_FIELDS.find((own) => own === headingKey(name) && !taken.has(own));
    if (field && columns[field]) repeated = field;
    if (field) columns[field] = { unit, ...spec, index, heading: heading.trim() };
  }
  const filters = Object.entries(map.only).map(([name, patterns]) => ({
    index: keys.indexOf(headingKey(name)),
    fits: matcherOf(patterns),
  }));
  return { columns, filters, repeated };
}

function checkHeadings(name: string, headings: readonly string[], map: LogMap): void {
  const { columns, repeated } = layoutOf(headings, map);
  if (repeated) throw fileRefusal(name, 'invalid-value', `${name} has two columns for ${repeated}.`);
  const keys = new Set(headings.map(headingKey));
  const named = [...Object.keys(map.columns), ...Object.keys(map.only)].filter(
    (heading) => !keys.has(headingKey(heading)),
  );
  const lacking = named.length > 0 ? named : NEEDED.filter((field) => !columns[field]);
  if (lacking.length === 0) return;
  const has = headings
    .slice(0, 30)
    .map((heading) => JSON.stringify(heading.slice(0, 40)))
    .join(', ');
  const message = `${name} has no column for ${lacking.join(' or ')}. Its columns are ${has || 'none'}. Give a map, such as columns: { Ability: skill }.`;
  throw fileRefusal(name, 'invalid-value', message);
}

async function readCsvLog(
  name: string,
  head: string,
  text: AsyncIterable<string>,
  map: LogMap,
): Promise<LogSummary> {
  const score = (headings: readonly string[]): number => Object.keys(layoutOf(headings, map).columns).length;
  const delimiter = findDelimiter(head, score);
  const top = parse(head, { ...CSV_READING, delimiter, skip_records_with_error: true });
  const headerIndex = Math.max(0, findHeader(top, score).index);
  const header = top[headerIndex] ?? [];
  checkHeadings(name, header, map);
  const layout = layoutOf(header, map);
  const width = header.findLastIndex((heading) => heading.trim() !== '') + 1;
  // One program wrote it all, so the mark that its first rows show holds throughout.
  const seen = numberStyleOf(
    {
      name,
      delimiter: delimiter === ',' ? ',' : '\t',
      rows: top.map((row) => row.map((cell) => ({ text: cell }))),
    },
    map.decimal,
  );
  const tally = new LogTally(name, seen.isGuess ? seen : { ...seen, stated: seen.seems }, map);

  let row = 0;
  const parser = parseStream({ ...CSV_READING, delimiter, max_record_size: SHEET_LIMITS.logRowBytes });
  parser.on('data', (cells: string[]) => {
    // Logs that were joined repeat their header.
    const isBlank = cells.every((cell, index) => cell === '' || cell === header[index]);
    if (row++ <= headerIndex || isBlank) return;
    try {
      if (cells.length < width || cells.length > header.length)
        throw tally.fault(
          `It has ${cells.length} cells under ${width} headings. Does a value need quotes around it?`,
          row,
        );
      if (cells.some((cell) => cell.includes('\n') && cell.includes(delimiter)))
        throw tally.fault('It seems to open a quote that only a later row closes.', row);
      tally.add(cells.map(unguardFormula), layout, row);
    } catch (error) {
      parser.destroy(error as Error);
    }
  });
  await pipeline(text, parser);
  return tally.summary();
}

async function readJsonLines(name: string, text: AsyncIterable<string>, map: LogMap): Promise<LogSummary> {
  const tally = new LogTally(name, { stated: 'point', seems: 'point' }, map);
  const layouts = new Map<string, LogLayout>();
  const seenKeys = new Set<string>();
  let row = 0;
  const add = (line: string): void => {
    row++;
    if (line.trim() === '') return;
    let record: unknown;
    try {
      record = JSON.parse(line);
    } catch (error) {
      throw tally.fault(`It is not JSON (${(error as Error).message}). Each line holds one event.`, row);
    }
    if (typeof record !== 'object' || record === null) throw tally.fault('It is not an object.', row);
    const keys = Object.keys(record);
    const shape = keys.join('\0');
    if (!layouts.has(shape)) {
      if (layouts.size === LAYOUTS_KEPT) layouts.clear();
      layouts.set(shape, layoutOf(keys, map));
      if (seenKeys.size < 1_000) for (const key of keys) seenKeys.add(key);
      if (!layouts.get(shape)!.columns.time && row === 1) checkHeadings(name, keys, map);
    }
    tally.add(Object.values(record).map(cellOf), layouts.get(shape)!, row);
  };
  let rest = '';
  for await (const piece of text) {
    const lines = (rest + piece).split(/\r?\n|\r(?!$)/);
    rest = lines.pop()!;
    lines.forEach(add);
    if (rest.length > SHEET_LIMITS.logRowBytes)
      throw tally.fault('It is longer than the limit of 1 MB.', row + 1, 'limit-exceeded');
  }
  add(rest);
  checkHeadings(name, [...new Map([...seenKeys].map((key) => [headingKey(key), key])).values()], map);
  return tally.summary();
}

async function* decoded(name: string, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (chunk?: Uint8Array): string => {
    try {
      return decoder?.decode(chunk, { stream: chunk !== undefined }) ?? '';
    } catch {
      throw notText(name);
    }
  };
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    yield decode(chunk);
  }
  yield decode();
}

/** The header must be within the first chunk. */
export async function readLog(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  map: LogMap,
): Promise<LogSummary> {
  const pieces = decoded(name, chunks);
  const head = String((await pieces.next()).value);
  const text = (async function* () {
    yield head;
    yield* pieces;
  })();
  try {
    if (/^\s*\[\s*\{/.test(head))
      throw fileRefusal(
        name,
        'syntax',
        `${name} is one JSON list. A log is CSV, or JSON Lines with one event on each line.`,
      );
    return await (/^\s*\{/.test(head) ? readJsonLines(name, text, map) : readCsvLog(name, head, text, map));
  } catch (error) {
    throw notCsv(name, error);
  } finally {
    await pieces.return(undefined);
  }
}
