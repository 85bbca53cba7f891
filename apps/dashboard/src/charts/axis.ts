import type { ScaleOptions } from '@observablehq/plot';
import { written } from '../ui/format';

const QUANTITY = /^([+-]?[\d.]+) ?(.*)$/;
const MOST_LETTERS = 18;

export interface ValueAxis {
  readonly positions: readonly number[];
  readonly scale: ScaleOptions;
}

/** Places a pack's values one step apart, and labels as many as fit. */
export function steppedAxis(label: string, values: readonly unknown[], mostTicks = 10): ValueAxis {
  const positions = values.map((_, place) => place);
  const stride = Math.ceil(values.length / mostTicks);
  const tickFormat = (place: number): string => {
    const name = written(values[place]);
    return name.length > MOST_LETTERS ? `${name.slice(0, MOST_LETTERS - 1)}…` : name;
  };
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

/** Places values by their size if they are all numbers of one unit, so that uneven steps do not bend a curve. */
export function valueAxis(label: string, values: readonly unknown[]): ValueAxis {
  const parts = values.map((value) => QUANTITY.exec(written(value)));
  const unit = parts[0]?.[2];
  if (
    values.length < 2 ||
    !parts.every((part) => part && part[2] === unit && !Number.isNaN(Number(part[1])))
  ) {
    return steppedAxis(label, values);
  }
  const tickFormat = (value: number): string =>
    `${value.toLocaleString('en-US', { maximumFractionDigits: 6 })}${unit}`;
  return {
    positions: parts.map((part) => Number(part![1])),
    scale: { label, labelArrow: false, inset: 12, tickFormat },
  };
}
