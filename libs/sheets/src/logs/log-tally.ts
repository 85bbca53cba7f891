import type { ColumnMap, LogField, LogMap, LogSummary } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { fileRefusal } from '../grid';
import { matcherOf, UNIT_SIZES } from '../headings';
import { SHEET_LIMITS } from '../limits';
import { numberReadings, PLAIN_NUMBER, type NumberStyle } from '../numbers';

export interface LogColumn extends Omit<ColumnMap, 'path'> {
  readonly index: number;
  readonly heading: string;
}

export interface LogLayout {
  readonly columns: Partial<Record<LogField, LogColumn>>;
  /** The columns of the map's `only`. */
  readonly filters: readonly { readonly index: number; readonly fits: (text: string) => boolean }[];
}

const FLAGS = new Map([
  ...['true', '1', 'yes', 'y', 'x', 'crit', 'critical'].map((word) => [word, 1] as const),
  ...['false', '0', 'no', 'n', '-', ''].map((word) => [word, 0] as const),
]);
const CLOCK = /^(?:(\d+):)?(\d+):(\d\d(?:[.,]\d+)?)$/;
const WITH_UNIT = /^(.*\d)\s*(ms|s)$/i;

type Totals = LogSummary['totals'][number];

/** Adds up a log's rows as they come, and keeps none of them. */
export class LogTally {
  private rows = 0;
  private line = 0;
  private statesCrits = false;
  private readonly fights = new Map<string, { last: number; length?: number }>();
  private readonly totals = new Map<string, Totals>();
  private readonly isComment: ((skill: string) => boolean) | undefined;
  private readonly words = new Map<ColumnMap['values'], Map<string, string>>();

  constructor(
    private readonly name: string,
    private readonly style: NumberStyle,
    { skip }: LogMap,
  ) {
    this.isComment = skip.length > 0 ? matcherOf(skip) : undefined;
  }

  add(cells: readonly string[], { columns, filters }: LogLayout, line: number): void {
    this.line = line;
    for (const { index, fits } of filters) if (!fits(cells[index] ?? '')) return;
    if (this.isComment?.(cells[columns.skill?.index ?? -1] ?? '')) return;
    const time = this.number(cells, columns.time, true);
    if (time === undefined) throw this.fault('It has no time.');
    this.timeFight(this.text(cells, columns.fight), time, this.number(cells, columns.length, true), columns);

    // A miss or a cast has no amount, and counts only toward the fight's length.
    const amount = this.number(cells, columns.amount, false);
    if (!amount) return;
    const skill = this.text(cells, columns.skill);
    if (skill === '') throw this.fault('It has damage, but no skill.');
    const crit = FLAGS.get(this.text(cells, columns.crit).toLowerCase());
    if (crit === undefined) throw this.fault(`${this.shown(cells, columns.crit!)} is not true or false.`);
    this.statesCrits ||= columns.crit !== undefined;
    const totals = this.totalsOf(this.text(cells, columns.source), skill, this.text(cells, columns.part));
    totals.hits++;
    totals.damage += amount;
    totals.crits += crit;
    this.rows++;
  }

  summary(): LogSummary {
    const fights = [...this.fights.values()];
    const lengths = fights.map(({ last, length }) => length ?? last);
    if (this.rows === 0)
      throw fileRefusal(this.name, 'invalid-value', `${this.name} has no row with damage.`);
    if (!lengths.some(Boolean))
      throw fileRefusal(
        this.name,
        'invalid-value',
        `No time passes in ${this.name}. Give each fight's length.`,
      );
    const statesLengths = fights.some(({ length }) => length !== undefined);
    return {
      rows: this.rows,
      lengths,
      statesLengths,
      statesCrits: this.statesCrits,
      totals: [...this.totals.values()],
    };
  }

  fault(
    message: string,
    line = this.line,
    code: 'invalid-value' | 'limit-exceeded' = 'invalid-value',
  ): Refusal {
    return new Refusal([
      { severity: 'error', code, message: `Row ${line}: ${message}`, path: '', file: this.name, line },
    ]);
  }

  private timeFight(
    id: string,
    time: number,
    length: number | undefined,
    columns: LogLayout['columns'],
  ): void {
    if (id === '' && columns.fight) throw this.fault('It names no fight.');
    let fight = this.fights.get(id);
    if (!fight) this.fights.set(id, (fight = { last: time }));
    this.refusePast(this.fights.size, SHEET_LIMITS.logFights, 'fights');
    if (!columns.fight && time < fight.last - 1)
      throw this.fault('Time goes back here. Give the log a column named fight.');
    if (length !== undefined && length !== (fight.length ??= length))
      throw this.fault(
        `An earlier row gave this fight a length of ${fight.length} s, and this gives ${length} s.`,
      );
    fight.last = Math.max(fight.last, time);
    if (fight.last > (fight.length ?? Infinity) + 1)
      throw this.fault(`The fight has a row at ${fight.last} s, but a length of ${fight.length} s.`);
  }

  private totalsOf(source: string, skill: string, part: string): Totals {
    const key = `${source}\0${skill}\0${part}`;
    let totals = this.totals.get(key);
    if (!totals) this.totals.set(key, (totals = { source, skill, part, hits: 0, damage: 0, crits: 0 }));
    this.refusePast(this.totals.size, SHEET_LIMITS.logSkills, 'different sources, skills and parts');
    return totals;
  }

  private refusePast(count: number, limit: number, what: string): void {
    if (count > limit)
      throw this.fault(`The log has more than the limit of ${limit} ${what}.`, this.line, 'limit-exceeded');
  }

  private text(cells: readonly string[], column: LogColumn | undefined): string {
    const text = column ? (cells[column.index] ?? '').trim() : '';
    const values = column?.values;
    if (!values) return text;
    if (!this.words.has(values)) {
      const words = Object.entries(values).map(
        ([word, meant]) => [word.trim().toLowerCase(), cellOf(meant)] as const,
      );
      this.words.set(values, new Map(words));
    }
    return this.words.get(values)!.get(text.toLowerCase()) ?? text;
  }

  private shown(cells: readonly string[], column: LogColumn): string {
    return `${JSON.stringify(this.text(cells, column).slice(0, 40))}, under ${column.heading},`;
  }

  private number(
    cells: readonly string[],
    column: LogColumn | undefined,
    isTime: boolean,
  ): number | undefined {
    let text = this.text(cells, column);
    if (!column || text === '') return undefined;
    let size = (column.scale ?? 1) * (column.unit ? UNIT_SIZES[column.unit] : 1);
    if (this.style.seems !== 'point' || !PLAIN_NUMBER.test(text)) {
      const [, hours = 0, minutes, seconds] = (isTime && CLOCK.exec(text)) || [];
      if (seconds) return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds.replace(',', '.'));
      const [, digits = text, unit] = (isTime && WITH_UNIT.exec(text)) || [];
      if (unit) size = UNIT_SIZES[unit.toLowerCase() as 'ms' | 's'];
      const [first, second] = numberReadings(digits, this.style);
      if (second)
        throw this.fault(
          `${this.shown(cells, column)} could mean ${first} or ${second}. Say which mark is the decimal one, with --decimal.`,
        );
      text = PLAIN_NUMBER.test(first!) ? first! : 'NaN';
    }
    const number = Number(text) * size;
    if (number >= 0 && number < Infinity) return number;
    throw this.fault(`${this.shown(cells, column)} is not a number of 0 or more.`);
  }
}

/** A value of JSON or YAML, as a cell would have it. */
export function cellOf(value: unknown): string {
  if (typeof value === 'string') return value;
  return value === null || value === undefined
    ? ''
    : typeof value === 'number'
      ? String(value)
      : JSON.stringify(value);
}
