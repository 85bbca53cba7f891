import { plot, type PlotOptions } from '@observablehq/plot';
import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { useWidth } from '../ui/use-width';

/** Okabe and Ito's colors, which stay apart with any kind of color vision. */
export const SERIES_COLORS = [
  'var(--accent)',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#56b4e9',
  '#d55e00',
  'var(--muted)',
];

interface ChartProps {
  readonly label: string;
  /** A function, where they depend on the width that the chart has. */
  readonly options: PlotOptions | ((width: number) => PlotOptions);
}

export function Chart({ label, options: optionsFor }: ChartProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const width = useWidth(holder);
  const options = useMemo(
    () => (typeof optionsFor === 'function' ? optionsFor(width) : optionsFor),
    [optionsFor, width],
  );
  useLayoutEffect(() => {
    if (width === 0) return;
    const drawing = plot({ width, height: 260, marginLeft: 56, marginTop: 28, marginBottom: 40, ...options });
    // The content security policy forbids Plot's inline style sheet. charts.css stands in for it.
    for (const sheet of drawing.querySelectorAll('style')) sheet.remove();
    holder.current!.replaceChildren(drawing);
  }, [options, width]);
  return (
    <div
      ref={holder}
      className="chart"
      role="img"
      aria-label={label}
      style={{ minHeight: options.height ?? 260 }}
    />
  );
}
