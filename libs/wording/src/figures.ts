// Figures for people. They read the same in every locale, as a pack writes them.
const formats = new Map<number, Intl.NumberFormat>();

export function fixed(value: number, decimals: number): string {
  let format = formats.get(decimals);
  if (!format) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    format = new Intl.NumberFormat('en-US', { ...digits, signDisplay: 'negative' });
    formats.set(decimals, format);
  }
  return format.format(value);
}

export function whole(value: number): string {
  return fixed(value, 0);
}

/** One decimal, or more where a small figure would otherwise lose its first two digits. */
export function figure(value: number): string {
  const size = Math.abs(value);
  if (size === 0 || size >= 1 || size < 1e-6) return fixed(value, 1);
  return fixed(value, Math.min(4, 1 - Math.floor(Math.log10(size))));
}

/** Never rounds to 0% or 100% what is only close: one lost fight in 10,000 still shows. */
export function percent(share: number): string {
  if (share > 1e-9 && share < 0.0005) return '<0.1%';
  if (share >= 0.9995 && share < 1 - 1e-9) return '>99.9%';
  return `${fixed(100 * share, 1)}%`;
}

export function seconds(value: number): string {
  return `${figure(value)}s`;
}

export function signed(value: number, format = figure): string {
  const text = format(Math.abs(value));
  if (!/[1-9]/.test(text)) return text;
  return `${value < 0 ? '-' : '+'}${text}`;
}

export function margin(ci95: number, format = figure): string {
  return `± ${format(ci95)}`;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** By a metric's unit. */
export const UNIT_FORMATS = { '%': percent, s: seconds, '': figure };
