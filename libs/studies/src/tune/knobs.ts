// The values that a tuning may change, with their bounds and their round numbers.
import { formatValue, sectionNamed, valueAt, type PackCatalog } from '@quintain/catalog';
import type { TuneRequest } from '@quintain/contracts';
import {
  distinct,
  isFormula,
  LIMITS,
  orRefusal,
  Refusal,
  type Bounds,
  type FieldType,
  type Written,
} from '@quintain/model';
import { knobAt } from '../knob';
import type { PackSet } from '../pack-set';
import { factorOf, type Factor } from './factors';

/** Its numbers are in held units. A damage range is one knob, whose value is its middle and whose ends move in step. */
export interface TunedKnob {
  readonly path: string;
  /** Whether the request names it, and not just a pattern that it fits. */
  readonly isNamed: boolean;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly before: Written;
  /** The sizes of step that make a round number of this value, the coarsest first. */
  stepsTo(value: number): number[];
  /** The value nearest to this one that is a whole number of steps, by default the finest, and how the pack writes it. */
  round(value: number, step?: number): Setting;
}

export interface Setting {
  readonly value: number;
  readonly written: Written;
}

type Spec = { path: string; between?: readonly (string | number)[] };

/** The coarsest step, as a share of the value or of the change. So rounding makes no large change of a small one. */
const COARSEST = { value: 0.08, change: 0.3 };
const STEP_COUNT = 8;

function specOf(written: TuneRequest['knobs'][number], place: string): Spec {
  if (typeof written !== 'string') return written;
  const [path = '', bounds] = written.split(/=(?=[^=]*$)/);
  const ends = bounds?.split(',').map((end) => end.trim());
  if (ends && (ends.length !== 2 || ends.includes('')))
    throw Refusal.of('invalid-value', place, `Write the knob ${written} as PATH or PATH=LOW,HIGH.`);
  return { path: path.trim(), between: ends };
}

/** The paths that a pattern stands for. */
function expand(catalog: PackCatalog, pattern: string): string[] {
  const steps = pattern.split('.');
  const star = steps.indexOf('*');
  if (star < 0) return [pattern];
  const parent = steps.slice(0, star).join('.');
  const found = star <= 1 ? undefined : orRefusal(() => valueAt(catalog, parent).held);
  const held = found instanceof Refusal || typeof found !== 'object' || isFormula(found) ? {} : (found ?? {});
  const names = star <= 1 ? catalog.ids(sectionNamed(steps[0]!)) : Object.keys(held);
  return names
    .filter((name) => name !== '*')
    .flatMap((name) => expand(catalog, steps.with(star, name).join('.')));
}

/** 5, 1, 0.5, 0.1 and so on. Held units are powers of ten of the written ones, but for distances. */
function stepsFor(coarsest: number, unit: number, finest: number): number[] {
  const top = Math.floor(Math.log10(coarsest / unit));
  const steps = Array.from(
    { length: STEP_COUNT },
    (_, index) => unit * 10 ** (top - (index >> 1)) * (index % 2 === 0 ? 5 : 1),
  );
  const usable = steps.filter((step) => step <= coarsest && step >= finest);
  return usable.length > 0 ? usable : [finest];
}

/** The numbers that a knob moves in step, and how the pack writes them. */
interface Ends {
  readonly ends: readonly number[];
  readonly type: FieldType;
  readonly line: Factor['line'];
  readonly write: (moved: readonly number[]) => Written;
}

function endsAt(catalog: PackCatalog, path: string): Ends {
  const { type, held } = valueAt(catalog, path);
  const line = knobAt(catalog, path);
  const ends: unknown[] = [held].flat();
  if (ends.every(isFormula)) {
    const factors = ends.map(factorOf);
    const write = (moved: readonly number[]): Written => {
      const texts = factors.map((factor, end) => factor.write(moved[end]!));
      return new Set(texts).size === 1 ? texts[0]! : texts;
    };
    return {
      ends: factors.map(({ value }) => value),
      type: { kind: 'amount' },
      line: factors[0]!.line,
      write,
    };
  }
  if (ends.every((end) => typeof end === 'number' && Math.abs(end) < LIMITS.amount))
    return {
      ends: ends as number[],
      type,
      line,
      write: (moved) => formatValue(type, Array.isArray(held) ? moved : moved[0]),
    };
  throw Refusal.of(
    'invalid-value',
    path,
    `${path} has no number or formula to start from. Give it one with --set.`,
  );
}

function knobOf(
  catalog: PackCatalog,
  { path: asked, between }: Spec,
  isNamed: boolean,
  place: string,
): TunedKnob {
  const { path } = valueAt(catalog, asked);
  const { ends, type, line, write } = endsAt(catalog, path);
  const value = ends.reduce((sum, end) => sum + end, 0) / ends.length;
  if (value === 0 && !between)
    throw Refusal.of('invalid-value', path, `${path} is 0, so it needs bounds: ${path}=LOW,HIGH.`);

  const { min = -Infinity, max = Infinity } = type as Bounds;
  const bounds =
    between?.map((end) => line.read(end, place)) ??
    [value / 2, value * 2].map((end) => Math.min(max, Math.max(min, end)));
  const [low, high] = [Math.min(...bounds), Math.max(...bounds)];
  if (low === high) throw Refusal.of('invalid-value', place, `The two bounds of ${path} are equal.`);

  const isWhole = type.kind !== 'amount' && type.kind !== 'range';
  const snap = (number: number, step: number): number => line.snap(Math.round(number / step) * step);
  const stepsTo = (target: number): number[] => {
    const coarsest = Math.max(
      COARSEST.value * (Math.abs(value) || high - low),
      COARSEST.change * Math.abs(target - value),
    );
    return stepsFor(coarsest, type.kind === 'distance' ? line.read(1, place) : 1, isWhole ? 1 : 0);
  };
  return {
    path,
    isNamed,
    value,
    low,
    high,
    before: write(ends),
    stepsTo,
    round(target, step = stepsTo(value).at(-1)!) {
      const moved = ends.map((end) => snap(value === 0 ? target : (end * target) / value, step));
      const middle = moved.reduce((sum, end) => sum + end, 0) / moved.length;
      return { value: middle, written: write(moved) };
    },
  };
}

/** Refuses a path to no number, a pattern that fits none, and bounds that the pack does not allow. */
export function knobsOf(request: TuneRequest, packSet: PackSet): TunedKnob[] {
  const catalog = packSet.catalog(request.set);
  const knobs = request.knobs.flatMap((written, index) => {
    const place = `knobs.${index}`;
    const spec = specOf(written, place);
    if (!spec.path.split('.').includes('*')) {
      const knob = knobOf(catalog, spec, true, place);
      for (const end of spec.between ? [knob.low, knob.high] : [])
        packSet.catalog({ ...request.set, [knob.path]: knob.round(end).written });
      return knob;
    }
    const tries = expand(catalog, spec.path).map((path) =>
      orRefusal(() => knobOf(catalog, { ...spec, path }, false, place)),
    );
    const found = tries.filter((knob): knob is TunedKnob => !(knob instanceof Refusal));
    if (found.length > 0) return found;
    const example = tries[0] instanceof Refusal ? ` For one, ${tries[0].message}` : '';
    throw Refusal.of('unknown-reference', place, `${spec.path} fits no number of the pack.${example}`);
  });
  // A knob that is named keeps its own bounds, wherever a pattern stands.
  const unique = distinct([...knobs, ...knobs.filter(({ isNamed }) => isNamed)], ({ path }) => path);
  if (unique.length <= LIMITS.tunedKnobs) return unique;
  throw Refusal.of(
    'limit-exceeded',
    'knobs',
    `These are ${unique.length} knobs, and the limit is ${LIMITS.tunedKnobs}.`,
  );
}
