import type { ReactNode } from 'react';
import { written } from '../ui/format';
import { overrideLines, type FormProps } from './draft';
import { bind, Input, useNumbers } from './fields';

const MOST_SUGGESTED = 6;

/** Suggests paths for the last line, until that has its `=`. */
export function OverridesField(form: FormProps): ReactNode {
  const { value, onChange } = bind(form, 'set');
  const lines = value.split('\n');
  const typed = lines.at(-1)!.includes('=') ? '' : lines.at(-1)!.trim();
  const numbers = useNumbers(form.outline.content, typed);
  const example = useNumbers(form.outline.content, 'skills.')[0] ?? {
    path: 'balance.critMultiplier',
    value: '200%',
  };
  const line = ({ path, value: now }: typeof example): string => overrideLines({ [path]: now });
  return (
    <>
      <Input
        label="Overrides"
        lines={2}
        placeholder={line(example)}
        hint={`One on each line, as in ${line(example)}. Type part of a name to see paths. They change this run only.`}
        value={value}
        onChange={onChange}
      />
      {typed && (
        <div className="row whole" role="group" aria-label="Suggested paths">
          {numbers.slice(0, MOST_SUGGESTED).map((number) => (
            <button
              key={number.path}
              type="button"
              className="suggestion"
              onClick={({ currentTarget }) => {
                onChange(lines.with(-1, line(number)).join('\n'));
                currentTarget.parentElement!.previousElementSibling!.querySelector('textarea')!.focus();
              }}
            >
              <code>{number.path}</code> <span className="muted">{written(number.value)}</span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}
