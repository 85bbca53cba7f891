import type { Outline } from '@quintain/contracts';
import { useId, type ReactNode } from 'react';

export type Option = readonly [value: string, label: string];

interface PickerProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly Option[];
  readonly onChange: (value: string) => void;
  readonly className?: string;
}

export function optionsOf(entries: readonly { id: string; name: string }[]): Option[] {
  return entries.map(({ id, name }) => [id, name]);
}

export function buildOptions({ sections: { builds, parties } }: Outline): Option[] {
  return [...optionsOf(builds), ...parties.map(({ id, name }): Option => [id, `${name} (party)`])];
}

/** A value that came from the address is shown even if it is not among the options. */
export function Picker({ label, value, options, onChange, className = 'row' }: PickerProps): ReactNode {
  const id = useId();
  const all: readonly Option[] = options.some(([each]) => each === value)
    ? options
    : [[value, value], ...options];
  return (
    <div className={className}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {all.map(([each, name], index) => (
          <option key={index} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
