import type { Cause, OutlinedSection } from '@quintain/contracts';
import type { ReactNode } from 'react';
import type { NameOf } from '../api/packs';
import { plural, written } from '../ui/format';

const MOST_OPEN = 2;

function isWhole(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function Edit({ cause: { path, before, after }, nameOf }: { cause: Cause; nameOf: NameOf }): ReactNode {
  const whole = before === null ? after : after === null ? before : undefined;
  if (!isWhole(whole)) {
    // A list such as a build's `items` has its section's name, and so has a place in it.
    const listed = path
      .replace(/\.\d+$/, '')
      .split('.')
      .at(-1) as OutlinedSection;
    const named = (value: unknown): unknown =>
      Array.isArray(value) ? value.map(named) : typeof value === 'string' ? nameOf(listed, value) : value;
    return (
      <>
        <code>{path}</code>{' '}
        <span className="muted">
          {written(named(before), path)} → {written(named(after), path)}
        </span>
      </>
    );
  }
  const [section, ...steps] = path.split('.');
  const id = steps.join('.');
  const name = nameOf(section as OutlinedSection, id);
  return (
    <details>
      <summary>
        {name === id ? <code>{path}</code> : name} was {before === null ? 'added' : 'removed'}
      </summary>
      <ul className="plain muted">
        {Object.entries(whole as object).map(([field, value]) => (
          <li key={field}>
            {field}: {written(value, `.${field}`)}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The edits that reach a result. */
export function Causes({ causes, nameOf }: { causes: readonly Cause[]; nameOf: NameOf }): ReactNode {
  if (causes.length === 0) return null;
  const list = (
    <ul className="plain">
      {causes.map((cause, index) => (
        <li key={index}>
          <Edit cause={cause} nameOf={nameOf} />
        </li>
      ))}
    </ul>
  );
  if (causes.length <= MOST_OPEN) return list;
  return (
    <details>
      <summary>{plural(causes.length, 'edit')}</summary>
      {list}
    </details>
  );
}
