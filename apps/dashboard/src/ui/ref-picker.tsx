import type { ReactNode } from 'react';
import { MAIN, useRefs } from '../api/packs';
import { useChoices } from './address';
import { shortVersion } from './format';
import { Picker, type Option } from './picker';

/** The ref or version that the address chooses. */
export function useContent(): string {
  return useChoices()[0].get('content') ?? MAIN;
}

export function RefPicker(): ReactNode {
  const [, choose] = useChoices();
  const options = useRefs().map(({ name, version }): Option => [name, `${name} (${shortVersion(version)})`]);
  return (
    <Picker label="Pack" value={useContent()} options={options} onChange={(content) => choose({ content })} />
  );
}
