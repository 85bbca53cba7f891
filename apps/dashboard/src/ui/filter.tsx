import type { ReactNode } from 'react';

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
