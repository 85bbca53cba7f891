import type { ReactNode } from 'react';

/** A shorter list is taken in at a glance. */
export const FILTERED_FROM = 25;

interface FilterProps {
  readonly label?: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function FilterBox({ label = 'Filter', value, onChange }: FilterProps): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder="Filter"
      value={value}
      // Inside a form, Enter would submit it.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** Whether these texts hold each word of the filter, in any order and letter case. */
export function passes(filter: string, ...texts: string[]): boolean {
  const text = texts.join(' ').toLowerCase();
  return filter
    .toLowerCase()
    .split(' ')
    .every((word) => text.includes(word));
}
