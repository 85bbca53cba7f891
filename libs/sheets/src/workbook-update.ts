// Libraries write a workbook anew from what they understood of it. A studio's own may hold charts, macros and
// much else, so here only the changed cells' XML is replaced, and every other byte stays.
import { append } from '@quintain/model';
import { zipSync } from 'fflate';
import { cellName, fileRefusal, positionOf, type CellUpdate, type Grid, type SheetFile } from './grid';
import { storedNumber } from './workbook';
import { unpack, type Parts } from './workbook-parts';

const WORKBOOK = 'xl/workbook.xml';
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** None of those that are looked for here can hold another of its kind. */
function elements(xml: string, name: string): string[] {
  return (
    xml.match(new RegExp(`<((?:\\w+:)?${name})(?:\\s(?:[^>"]|"[^"]*")*?)?(?:/>|>[^]*?</\\1>)`, 'g')) ?? []
  );
}

function attribute(element: string, name: string): string | undefined {
  const value = new RegExp(`^<(?:[^>"]|"[^"]*")*?\\s${name}="([^"]*)"`).exec(element)?.[1];
  return value?.replace(/&(?:#(\d+)|(\w+));/g, (_, code?: string, entity?: string) =>
    code ? String.fromCodePoint(Number(code)) : (ENTITIES[entity!] ?? ''),
  );
}

function escapeXml(text: string): string {
  return text
    .replace(
      /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/giu,
      (character) => `_x${character.charCodeAt(0).toString(16).padStart(4, '0')}_`,
    )
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function worksheetPath(parts: Parts, worksheet: string): string {
  const listed = elements(String(parts.get(WORKBOOK)), 'sheet').find(
    (sheet) => attribute(sheet, 'name') === worksheet,
  );
  const id = attribute(listed ?? '', '\\w+:id');
  const links = elements(String(parts.get('xl/_rels/workbook.xml.rels')), 'Relationship');
  const target = attribute(links.find((link) => attribute(link, 'Id') === id) ?? '', 'Target') ?? '';
  return target.startsWith('/') ? target.slice(1) : `xl/${target}`;
}

/** Rows and cells by their numbers. One that states none follows the one before it. */
function numbered(found: readonly string[], numberOf: (reference: string) => number): Map<number, string> {
  let last = 0;
  return new Map(
    found.map((element) => {
      const reference = attribute(element, 'r');
      last = reference === undefined ? last + 1 : numberOf(reference);
      return [last, element];
    }),
  );
}

function inOrder(byNumber: ReadonlyMap<number, string>): string {
  return [...byNumber]
    .sort(([a], [b]) => a - b)
    .map(([, xml]) => xml)
    .join('');
}

function cellXml(update: CellUpdate, old: string, isPercentFormat: boolean, prefix: string): string {
  const style = attribute(old, 's');
  const tag = (name: string, inner: string, attributes = ''): string =>
    `<${prefix}${name}${attributes}>${inner}</${prefix}${name}>`;
  const attributes = ` r="${cellName(update)}"${style === undefined ? '' : ` s="${style}"`}`;
  if (update.text === '') return `<${prefix}c${attributes}/>`;
  const stored = storedNumber(update);
  // The cell keeps its format, so a number that it would show wrongly goes in as text.
  if (stored?.percent === isPercentFormat) return tag('c', tag('v', String(stored.number)), attributes);
  return tag(
    'c',
    tag('is', tag('t', escapeXml(update.text), ' xml:space="preserve"')),
    `${attributes} t="inlineStr"`,
  );
}

function updateWorksheet(xml: string, grid: Grid, updates: readonly CellUpdate[]): string {
  const [data = ''] = elements(xml, 'sheetData');
  const prefix = /^<(\w+:)?/.exec(data)?.[1] ?? '';
  const rows = numbered(elements(data, 'row'), Number);
  const byRow = new Map<number, CellUpdate[]>();
  for (const update of updates) append(byRow, update.row, update);
  for (const [number, changed] of byRow) {
    const row = rows.get(number) ?? `<${prefix}row r="${number}"/>`;
    const cells = numbered(elements(row, 'c'), (reference) => positionOf(reference).column);
    for (const update of changed) {
      const isPercentFormat = grid.rows[number - 1]?.[update.column - 1]?.percent ?? false;
      cells.set(update.column, cellXml(update, cells.get(update.column) ?? '', isPercentFormat, prefix));
    }
    const start = /^<[^>]*?(?=\/?>)/.exec(row)![0].replace(/ spans="[^"]*"/, '');
    rows.set(number, `${start}>${inOrder(cells)}</${prefix}row>`);
  }
  const updated = xml.replace(data, () => `<${prefix}sheetData>${inOrder(rows)}</${prefix}sheetData>`);
  const last = updates.reduce(
    (far, { row, column }) => ({ row: Math.max(far.row, row), column: Math.max(far.column, column) }),
    { row: grid.rows.length, column: grid.rows[0]?.length ?? 0 },
  );
  // Some readers trust the stated size, and would miss what was added past it.
  return updated.replace(/(<(?:\w+:)?dimension ref=")[^"]*/, `$1A1:${cellName(last)}`);
}

/** The stored values of formulas may now be stale, so the workbook asks to be worked out as it opens. */
function askToRecalculate(xml: string): string {
  return xml.replace(/ fullCalcOnLoad="[^"]*"/, '').replace(/<(?:\w+:)?calcPr\b/, '$& fullCalcOnLoad="1"');
}

export async function updateWorkbook(
  file: SheetFile,
  updates: ReadonlyMap<Grid, readonly CellUpdate[]>,
): Promise<Uint8Array> {
  const parts = await unpack(file);
  const rewrite = (path: string, change: (xml: string) => string): void => {
    if (!parts.has(path))
      throw fileRefusal(
        file.name,
        'syntax',
        `${file.name} lacks a usual part of a workbook. Open it in a spreadsheet, and save it.`,
      );
    parts.set(path, Buffer.from(change(String(parts.get(path)))));
  };
  for (const [grid, changed] of updates)
    rewrite(worksheetPath(parts, grid.worksheet!), (xml) => updateWorksheet(xml, grid, changed));
  rewrite(WORKBOOK, askToRecalculate);
  return zipSync(Object.fromEntries(parts));
}
