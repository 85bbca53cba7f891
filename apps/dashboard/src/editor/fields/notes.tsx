import type { Diagnostic } from '@quintain/model';
import type { ReactNode } from 'react';
import { Prose } from '../../ui/prose';

/** `critChance` reads as "Crit chance". */
export function labelOf(name: string): string {
  return name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

/** Diagnostics beside their field, which says where they are. */
export function Notes({ diagnostics }: { diagnostics: readonly Diagnostic[] }): ReactNode {
  if (diagnostics.length === 0) return null;
  return (
    <ul className="diagnostics notes" aria-live="polite">
      {diagnostics.map(({ severity, message }, index) => (
        <li key={index}>
          <span className={`badge ${severity === 'error' ? 'bad' : 'warn'}`}>{severity}</span>{' '}
          <Prose>{message}</Prose>
        </li>
      ))}
    </ul>
  );
}

/** A count of an entry's or a section's errors, or else of its warnings. */
export function FaultCount({ diagnostics }: { diagnostics: readonly Diagnostic[] }): ReactNode {
  if (diagnostics.length === 0) return null;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return errors > 0 ? (
    <span className="badge bad" title="Errors">
      ✕ {errors}
    </span>
  ) : (
    <span className="badge warn" title="Warnings">
      ! {diagnostics.length}
    </span>
  );
}
