import type { ScaleOptions } from '@observablehq/plot';
import { DUST, written } from '../ui/format';

const QUANTITY = /^([+-]?[\d.]+) ?(.*)$/;
const MOST_LETTERS = 18;
/** About the width of a tick's letter, in pixels. */
export const LETTER_WIDTH = 7;

const tick = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 8 });

export interface ValueAxis {
  readonly positions: readonly number[];
  readonly scale: ScaleOptions;
}

/** Plot's own ticks have six decimals where all values are equal. */
export function ticksIn(unit: string): (value: number) => string {
  return (value) => {
    const amount = unit === '%' ? 100 * value : value;
    return tick.format(Math.abs(amount) < DUST ? 0 : amount).replace('-', '−') + (unit === '%' ? unit : '');
  };
}

/** Short labels that still tell these apart: what all share at the start goes first, and then the middle. */
export function shortLabels(labels: readonly string[], letters: number): string[] {
  if (labels.every((label) => label.length <= letters)) return [...labels];
  const [first = ''] = labels;
  let shared = 0;
  while (shared < first.length && labels.every((label) => label[shared] === first[shared])) shared++;
  const from = labels.length > 1 ? first.slice(0, shared).search(/[\p{L}\p{N}]*$/u) : 0;
  const half = letters >> 1;
  const short = labels.map((label) => {
    const rest = from > 0 ? `…${label.slice(from)}` : label;
    return rest.length <= letters ? rest : `${rest.slice(0, letters - half - 1)}…${rest.slice(-half)}`;
  });
  if (new Set(short).size === new Set(labels).size) return short;
  return short.map((label, place) => `${place + 1}: ${label}`);
}

/** Places a pack's values one step apart, and labels as many as fit. */
export function steppedAxis(
  label: string,
  values: readonly unknown[],
  mostTicks = 10,
  letters = MOST_LETTERS,
): ValueAxis {
  const positions = values.map((_, place) => place);
  const stride = Math.ceil(values.length / Math.max(1, mostTicks));
  const labels = shortLabels(
    values.map((value) => written(value, label)),
    letters,
  );
  const tickFormat = (place: number): string => labels[place] ?? '';
  const ticks = positions.filter((place) => place % stride === 0);
  return {
    positions,
    scale: {
      label,
      labelArrow: false,
      type: 'linear',
      domain: [-0.5, values.length - 0.5],
      ticks,
      tickFormat,
    },
  };
}

/** A stepped axis across this many pixels, with no more labels than have room. */
export function fittedAxis(label: string, values: readonly unknown[], pixels: number): ValueAxis {
  const longest = values.reduce((most: number, value) => Math.max(most, written(value, label).length), 1);
  const letters = Math.min(
    longest,
    MOST_LETTERS,
    Math.max(8, Math.floor(pixels / values.length / LETTER_WIDTH) - 1),
  );
  return steppedAxis(label, values, Math.floor(pixels / (LETTER_WIDTH * (letters + 1))), letters);
}

/** Places values by their size if they are all numbers of one unit, so that uneven steps do not bend a curve. */
export function valueAxis(label: string, values: readonly unknown[], pixels: number): ValueAxis {
  const parts = values.map((value) => QUANTITY.exec(written(value)));
  const unit = parts[0]?.[2];
  if (
    values.length < 2 ||
    !parts.every((part) => part && part[2] === unit && !Number.isNaN(Number(part[1])))
  ) {
    return fittedAxis(label, values, pixels);
  }
  const tickFormat = (value: number): string => `${ticksIn('')(value)}${unit}`;
  return {
    positions: parts.map((part) => Number(part![1])),
    scale: { label, labelArrow: false, inset: 12, tickFormat },
  };
}
