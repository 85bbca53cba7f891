import { styled, type Line } from './text';

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const HEIGHTS = ' ▁▂▃▄▅▆▇█';

/** A bar of `width` columns at a share of 1. Any share above 0 shows. */
export function blocks(share: number, width: number): string {
  if (!(share > 0)) return '';
  const eighths = Math.max(1, Math.round(Math.min(1, share) * width * 8));
  return '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}

export function bar(share: number, width = 16): Line {
  return styled('cyan', blocks(share, width));
}

/** Upright bars from a floor of 0, each `width` columns wide, as `height` lines from the top down. */
export function columnChart(values: readonly number[], width: number, height: number): Line[] {
  const highest = Math.max(...values, Number.MIN_VALUE);
  return Array.from({ length: height }, (_, row) => {
    const below = 8 * (height - 1 - row);
    const cells = values.map((value) => {
      const eighths = Math.round((value / highest) * height * 8) - below;
      return HEIGHTS.charAt(Math.max(0, Math.min(8, eighths))).repeat(width);
    });
    return styled('cyan', cells.join(''));
  });
}
