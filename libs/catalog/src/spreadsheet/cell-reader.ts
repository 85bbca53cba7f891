import { isDeepStrictEqual } from 'node:util';
import type { ColumnMap } from '@quintain/contracts';
import { orRefusal, Refusal, type Field, type FieldType } from '@quintain/model';
import { numberReadings, UNIT_SIZES, type NumberStyle } from '@quintain/sheets';
import { ValueReader } from '../reading/value-reader';
import type { Vocabulary } from '../reading/vocabulary';
import { parseDocument } from '../syntax/document';
import { list, quote, sameData, scalar, textOf, type Node } from '../syntax/nodes';
import { plainValue } from '../syntax/parse-file';
import { cellText, mapScalars, tidy, type PlacedCell } from './cells';
import type { Sheet } from './sheet';
import { isName, isStructured, scalarType, takesRange } from './tables';
import { fromColumn, splitQuantity, takesUnit } from './units';

/** Nothing, if the cell means what stands in the pack. */
export type CellReading = { readonly node: Node } | { readonly fault: string } | undefined;

const SPREADSHEET_ERROR = /^(?:#(?:REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|##+)|Err:\d{3})$/;
const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}$/;
const DASHED_RANGE = /^(\d[\d.,]*?(?:%|m?s)?)\s*(?:[-–—~]|to|\.\.)\s*(\d[\d.,]*(?:%|m?s)?)$/;
/** Arithmetic with no unit on any of its numbers. */
const UNITLESS_SUM = /^(?![^]*\d\s*(?:%|m?s\b|min\b|h\b))(?=[^]*\d)[^]*[-+*/^(]/;
const LISTED_RANGE = /^(\d+(?:\.\d+)?)(?:[,;]\s*|\s+)(\d+(?:\.\d+)?)$/;
/** A value for each rank, as in 80/120/160, which a formula would divide. */
const RANKS = /^[\d.,]+(?:%|m?s)?(?:\/[\d.,]+(?:%|m?s)?|(?:\s*\/\s*[\d.,]+(?:%|m?s)?){2,})$/;
const SAY_WHICH =
  'Write it with no thousands separator, and not with exactly three decimals. Or say which mark is the decimal one, with --decimal.';

const bare = (text: string): Node => ({ ...scalar(plainValue(text)), bare: true });

/** Why a formula cannot stand in this column, whose unit and scale apply only to a lone number. */
function unreachedIn(node: Node, spec: ColumnMap): string | undefined {
  if (node.kind === 'list') return node.items.map((end) => unreachedIn(end, spec)).find(Boolean);
  const { unit = 's', scale } = spec;
  const text = textOf(node) ?? '';
  if (splitQuantity(text)) return undefined;
  if (scale && /[-+*/^(]/.test(text))
    return `This column has a scale, which does not reach into ${quote(text)}. Give a number, or use a column with no scale.`;
  return UNIT_SIZES[unit] !== 1 && UNITLESS_SUM.test(text)
    ? `The column's unit does not reach into ${quote(text)}. Give its numbers their own units.`
    : undefined;
}

/** Works out what one cell means. Where that could be two things, it does not guess. */
export class CellReader {
  constructor(
    private readonly sheet: Pick<Sheet, 'style' | 'grid'>,
    private readonly vocabulary: Vocabulary,
  ) {}

  read(field: Field, cell: PlacedCell, standing: Node | undefined): CellReading {
    const text = tidy(cell.text!);
    const isLiteral = !cell.node && !cell.spec.unit && !cell.spec.scale;
    if (cell.fault) return { fault: cell.fault };
    if (isLiteral && standing && tidy(cellText(standing)) === text) return undefined;
    const readings = cell.node ? [cell.node] : this.readings(field, text, cell, standing);
    if (typeof readings === 'string') return { fault: readings };
    // A spreadsheet that only restyled a number, 1200 as 1,200, leaves no doubt.
    if (standing && readings.some((node) => this.meansTheSame(field, standing, node))) return undefined;
    const unreached =
      cell.node || isName(scalarType(field.type)) ? undefined : unreachedIn(readings[0]!, cell.spec);
    if (unreached) return { fault: unreached };
    if (readings.length === 1) return { node: readings[0]! };
    const range = readings.find(({ kind }) => kind === 'list');
    const fix = range ? 'Write a range in square brackets, and a decimal with a point.' : SAY_WHICH;
    return { fault: `${quote(text)} could mean ${readings.map(cellText).join(' or ')}. ${fix}` };
  }

  meansTheSame(field: Field, a: Node, b: Node): boolean {
    if (sameData(a, b)) return true;
    const reader = new ValueReader(this.vocabulary, '');
    const same = isDeepStrictEqual(reader.readField(field, a), reader.readField(field, b));
    return same && reader.errors === 0 && !reader.diagnostics.some(({ code }) => code === 'unknown-field');
  }

  /** Or why there is none. */
  private readings(
    { type, absent }: Field,
    text: string,
    cell: PlacedCell,
    standing?: Node,
  ): Node[] | string {
    if (SPREADSHEET_ERROR.test(text)) return `The spreadsheet shows ${text} here, in place of a value.`;
    if (type.kind === 'flag' && /^[01]$/.test(text)) return [scalar(text === '1')];
    if (isName(type)) return [scalar(plainValue(text) ?? text)];
    const inner = scalarType(type);
    const { unit } = cell.spec;
    if (unit && !isName(inner) && !takesUnit(inner, unit))
      return `The column's unit is ${unit}, which does not fit ${cell.steps.join('.')}.`;
    if (/^[[{]/.test(text)) return this.bracketed(text, inner, cell);
    if (type.kind === 'list' && isName(inner) && text.toLowerCase() !== (type.or ?? absent))
      return this.bracketed(`[${text}]`, inner, cell);
    if (DATE.test(text))
      return `${quote(text)} looks like a date. Format the column as text, and type it again.`;
    if (RANKS.test(text))
      return `${quote(text)} could be a value for each rank, or a division. Give one value, or write (${text}) to divide.`;

    const numbers = this.numbers(text, inner, cell, standing);
    const [, low, high] = DASHED_RANGE.exec(text) ?? LISTED_RANGE.exec(text) ?? [];
    if (low === undefined || high === undefined) return numbers;
    const isNumber = splitQuantity(cellText(numbers[0]!)) !== undefined;
    const isSubtraction = text.includes(' - ') && Number.parseFloat(low) >= Number.parseFloat(high);
    if (!takesRange(type))
      return isNumber || isSubtraction
        ? numbers
        : `${quote(text)} looks like two values, but there is room for one.`;
    const ends = [low, high].map((end) => this.numbers(end, inner, cell));
    if (ends.some((end) => end.length > 1))
      return `An end of ${quote(text)} could mean two numbers. ${SAY_WHICH}`;
    const range = list(ends.flat());
    if (!isNumber) return [range];
    const rises = Number(low) > 0 && Number(low) < Number(high) && !high.startsWith('0');
    const mayBeList = text.includes(',') && this.sheet.grid.delimiter !== ';' && !this.sheet.style.stated;
    return standing?.kind === 'list' || (rises && mayBeList && numbers.length === 1)
      ? [...numbers, range]
      : numbers;
  }

  private bracketed(text: string, inner: FieldType, cell: PlacedCell): Node[] | string {
    const parsed = orRefusal(() => parseDocument(text, this.sheet.grid.name));
    if (parsed instanceof Refusal) return `${quote(tidy(cell.text!))} is not a list such as [a, b].`;
    if (isName(inner)) return [parsed];
    if (parsed.kind === 'list' && parsed.items.some((item) => /\([^)]*$/.test(textOf(item) ?? '')))
      return `In a list, a formula with a comma needs quotes around it: ['min(a, b)', c].`;
    const spec = isStructured(inner) ? { path: '' } : cell.spec;
    let fault: string | undefined;
    const node = mapScalars(parsed, (item) => {
      const written = textOf(item) ?? '';
      const [first, second] = this.numbers(written, inner, { ...cell, spec });
      if (second)
        fault ??= `${quote(written)} could mean ${cellText(first!)} or ${cellText(second)}. ${SAY_WHICH}`;
      return cellText(first!) === written ? item : first!;
    });
    return fault ?? [node];
  }

  private numbers(text: string, type: FieldType, cell: PlacedCell, standing?: Node): Node[] {
    const narrow = text.replace(/[０-９．％]/g, (fullWidth) => fullWidth.normalize('NFKC'));
    const readings = cell.exact ? [text] : numberReadings(narrow, this.styleFor(narrow, cell, standing));
    return readings.map((reading) => bare(fromColumn(reading, type, cell.spec)));
  }

  /** In a file with commas, `1.250` is taken to have decimals, unless something speaks for 1250. */
  private styleFor(text: string, { spec }: PlacedCell, standing: Node | undefined): NumberStyle {
    const { style } = this.sheet;
    if (!style.isGuess || !/^\d+\.\d{3}$/.test(text)) return style;
    if (spec.unit) return spec.unit === 'ms' ? {} : style;
    const present = Number(textOf(standing?.kind === 'list' ? standing.items[0] : standing));
    const ratio = Number(text.replace('.', '')) / present;
    return text.endsWith('.000') || (ratio > 0.1 && ratio < 10) ? {} : style;
  }
}
