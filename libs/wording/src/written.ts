import type { Written } from '@quintain/model';

/** A value much as a pack writes it, on one line. */
export function written(value: Written | undefined): string {
  if (value === undefined || value === null) return 'none';
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${written(field)}`);
  return `{ ${fields.join(', ')} }`;
}
