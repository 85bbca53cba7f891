import type { ColumnUnit } from '@quintain/contracts';

const UNIT_NAMES: Readonly<Record<ColumnUnit, RegExp>> = {
  us: /^[uµμ]s$/,
  ms: /^(ms|msecs?|millis|milliseconds?)$/,
  s: /^(s|secs?|seconds?)$/,
  min: /^(mins?|minutes?)$/,
  h: /^(h|hours?)$/,
  '%': /^(%|percent|pct)$/,
  share: /^(share|fraction|0-1)$/,
  units: /^units?$/,
};

/** `time (ms)`, `Cooldown [s]` and `Crit %` each carry a unit. */
export function splitHeading(typed: string): { name: string; unit?: ColumnUnit } {
  const heading = typed.replace(/[（）［］％]/g, (fullWidth) => fullWidth.normalize('NFKC')).trim();
  const found = /(?:[([]([^()[\]]+)[)\]]|(%))$/.exec(heading);
  const written = (found?.[1] ?? found?.[2] ?? '').trim().toLowerCase().replace(/^in /, '');
  // `HP (H)` is for Hard, or for Hell.
  if (found?.[1] === 'H') return { name: heading };
  const unit = (Object.keys(UNIT_NAMES) as ColumnUnit[]).find((name) => UNIT_NAMES[name].test(written));
  return unit ? { name: heading.slice(0, found!.index).trim(), unit } : { name: heading };
}

/** Equal for two headings that differ only in letter case or spacing. */
export function headingKey(heading: string): string {
  return heading.normalize('NFKC').toLowerCase().replace(/[\s_]/g, '');
}

/** Whether a text fits any of the patterns, in which `*` stands for anything. Letter case does not count. */
export function matcherOf(patterns: readonly string[]): (text: string) => boolean {
  const split = patterns.map((pattern) => pattern.trim().toLowerCase().split('*'));
  const fits = (text: string, [first, ...rest]: readonly string[]): boolean => {
    if (rest.length === 0 || !text.startsWith(first!)) return text === first;
    let from = first!.length;
    for (const piece of rest.slice(0, -1)) {
      const at = text.indexOf(piece, from);
      if (at < 0) return false;
      from = at + piece.length;
    }
    return text.slice(from).endsWith(rest.at(-1)!);
  };
  return (text) => split.some((pieces) => fits(text.trim().toLowerCase(), pieces));
}

/** In seconds, shares and units of distance. */
export const UNIT_SIZES: Readonly<Record<ColumnUnit, number>> = {
  us: 1e-6,
  ms: 1e-3,
  s: 1,
  min: 60,
  h: 3600,
  '%': 0.01,
  share: 1,
  units: 1,
};
