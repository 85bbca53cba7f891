import type { ReactNode } from 'react';
import { DUST, figure, percent, signed } from './format';
import type { MetricStyle } from './metrics';

interface MeasuredProps {
  readonly value: number | null | undefined;
  readonly ci95?: number | null;
  readonly format?: MetricStyle['format'];
}

function Margin({ ci95, format = figure }: Omit<MeasuredProps, 'value'>): ReactNode {
  return (ci95 ?? 0) > DUST && <span className="margin"> ± {format(ci95)}</span>;
}

/** A figure with its 95% interval. */
export function Measured({ value, ci95, format = figure }: MeasuredProps): ReactNode {
  return (
    <>
      {format(value)}
      <Margin ci95={ci95} format={format} />
    </>
  );
}

/** A change, colored as better or worse for the party only when its interval leaves out 0, and one way is better. */
export function Difference({
  value,
  ci95,
  format = figure,
  moreIsBetter = true,
}: MeasuredProps & { moreIsBetter?: boolean | null }): ReactNode {
  const isClear = moreIsBetter !== null && typeof value === 'number' && Math.abs(value) > (ci95 ?? 0) + DUST;
  return (
    <span className={isClear ? (value > 0 === moreIsBetter ? 'up' : 'down') : 'muted'}>
      {signed(value, format)}
      <Margin ci95={ci95} format={format} />
    </span>
  );
}

export function relativeChange(difference: number | null, before: number | null): string {
  return signed(difference !== null && before ? difference / Math.abs(before) : null, percent);
}

export function Tile({
  label,
  children,
  note,
}: {
  label: string;
  children: ReactNode;
  note?: ReactNode;
}): ReactNode {
  return (
    <div className="tile" role="group" aria-label={label}>
      <span className="muted">{label}</span>
      <strong>{children}</strong>
      {note && <span className="muted">{note}</span>}
    </div>
  );
}

export interface Span {
  /** Shares of the bar's length. */
  readonly from: number;
  readonly to: number;
  readonly color?: string;
  readonly title?: string;
}

/** Draws what the numbers beside it say. */
export function Bar({ spans }: { spans: readonly Span[] }): ReactNode {
  return (
    <span className="spans" aria-hidden>
      {spans.map(({ from, to, color, title }, index) => (
        <span
          key={index}
          title={title}
          style={{
            left: `${100 * Math.min(from, to) || 0}%`,
            width: `${100 * Math.abs(to - from) || 0}%`,
            background: color,
          }}
        />
      ))}
    </span>
  );
}

export function Legend({
  entries,
}: {
  entries: readonly (readonly [label: string, color: string, sign?: string])[];
}): ReactNode {
  if (entries.length === 0) return null;
  return (
    <ul className="legend">
      {entries.map(([label, color, sign = '■'], index) => (
        <li key={index}>
          <span style={{ color }} aria-hidden>
            {sign}
          </span>
          {label}
        </li>
      ))}
    </ul>
  );
}

const TONES = new Map(
  Object.entries({
    '✓ up': ['done', 'pass', 'solved'],
    '▲ up': ['buffed'],
    '▼ down': ['nerfed'],
    '◆ warn': ['mixed', 'removed', 'added', 'mended'],
    '✕ bad': ['failed', 'fail', 'invalid', 'broken'],
    '? warn': ['inconclusive', 'out-of-reach', 'not-monotonic', 'between-steps'],
  }).flatMap(([tone, words]) => words.map((word) => [word, tone.split(' ')] as const)),
);

/** A status or a verdict. */
export function Badge({ word }: { word: string }): ReactNode {
  const [sign, tone = 'muted'] = TONES.get(word) ?? [];
  return (
    <span className={`badge ${tone}`}>
      {sign && <span aria-hidden>{sign} </span>}
      {word.replaceAll('-', ' ')}
    </span>
  );
}
