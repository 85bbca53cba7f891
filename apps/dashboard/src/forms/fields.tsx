import type { ContentSummary, PackNumber, Page } from '@quintain/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { path, withQuery } from '../api/client';
import { useRefs } from '../api/packs';
import { useGet } from '../api/queries';
import { FILTERED_FROM, FilterBox, passes } from '../ui/filter';
import { dateTime, shortVersion, written } from '../ui/format';
import { METRICS } from '../ui/metrics';
import { buildOptions, optionsOf, Picker, type Option } from '../ui/picker';
import type { FormProps } from './draft';
import { useSettled } from '../ui/use-settled';

interface InputProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly suggestions?: readonly Option[];
  readonly lines?: number;
  readonly isWide?: boolean;
}

export function Input({
  label,
  value,
  onChange,
  hint,
  placeholder,
  suggestions,
  lines,
  isWide,
}: InputProps): ReactNode {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    spellCheck: false,
    autoComplete: 'off',
    'aria-describedby': hint && `${id}hint`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <div className={lines ? 'field whole' : isWide ? 'field double' : 'field'}>
      <label htmlFor={id}>{label}</label>
      {lines ? (
        <textarea rows={lines} {...shared} />
      ) : (
        <input list={suggestions && `${id}list`} {...shared} />
      )}
      {suggestions && (
        <datalist id={`${id}list`}>
          {suggestions.map(([each, name]) => (
            <option key={each} value={each} label={name} />
          ))}
        </datalist>
      )}
      {hint && (
        <small id={`${id}hint`} className="muted">
          {hint}
        </small>
      )}
    </div>
  );
}

/** The pack's numbers at the paths that hold this text. */
export function useNumbers(version: string, text: string): PackNumber[] {
  const address = withQuery(path`/v1/content/${version}/numbers`, { search: useSettled(text, 150) });
  const query = useGet<Page<PackNumber>>(address, { staleTime: Infinity, placeholderData: keepPreviousData });
  return query.data?.items ?? [];
}

/** Suggests the pack's numbers as a path is typed, and says what the chosen one is now. */
export function PathInput({ version, ...props }: InputProps & { version: string }): ReactNode {
  const numbers = useNumbers(version, props.value);
  const current = numbers.find((number) => number.path === props.value);
  return (
    <Input
      {...props}
      isWide
      suggestions={numbers.map((number) => [number.path, written(number.value)])}
      hint={current ? `It is ${written(current.value)} in this pack.` : 'Type part of a name to see paths.'}
    />
  );
}

/** Ties a control to one of the draft's fields. */
export function bind(
  { draft, change }: Pick<FormProps, 'draft' | 'change'>,
  name: string,
): Pick<InputProps, 'value' | 'onChange'> {
  return { value: draft.get(name) ?? '', onChange: (value) => change(name, value) };
}

export function ContentField(props: Pick<InputProps, 'label' | 'value' | 'onChange'>): ReactNode {
  const refs = useRefs().map(({ name }): Option => [name, name]);
  const versions = (useGet<Page<ContentSummary>>('/v1/content').data?.items ?? []).map(
    ({ version, message, createdAt }): Option => [
      version,
      `${shortVersion(version)} · ${message ?? dateTime(createdAt)}`,
    ],
  );
  return <Picker className="field" {...props} options={[...refs, ...versions]} />;
}

export function Matchup(form: FormProps): ReactNode {
  const { encounters } = form.outline.sections;
  return (
    <>
      <Picker className="field" label="Build" options={buildOptions(form.outline)} {...bind(form, 'build')} />
      <Picker
        className="field"
        label="Encounter"
        options={optionsOf(encounters)}
        {...bind(form, 'encounter')}
      />
    </>
  );
}

export function Ticks({
  draft,
  change,
  name,
  label,
  options,
  unchosen = 'all, until you choose some',
}: FormProps & { name: string; label: string; options: Option[]; unchosen?: string }): ReactNode {
  const [filter, setFilter] = useState('');
  const chosen = new Set(draft.getAll(name));
  const offered = new Map([...[...chosen].map((id): Option => [id, id]), ...options]);
  const ids = new Set([...options.map(([id]) => id), ...chosen]);
  const toggle = (id: string): void =>
    change(name, ...[...ids].filter((each) => chosen.has(each) !== (each === id)));
  return (
    <fieldset className="ticks whole">
      <legend>
        {label} <span className="muted">{chosen.size === 0 ? unchosen : `${chosen.size} chosen`}</span>
      </legend>
      {ids.size >= FILTERED_FROM && (
        <FilterBox label={`Filter the ${name}`} value={filter} onChange={setFilter} />
      )}
      {[...ids]
        .filter((id) => chosen.has(id) || passes(filter, id, offered.get(id)!))
        .map((id) => (
          <label key={id}>
            <input type="checkbox" checked={chosen.has(id)} onChange={() => toggle(id)} /> {offered.get(id)}
          </label>
        ))}
    </fieldset>
  );
}

export function Scope({ withParties = true, ...form }: FormProps & { withParties?: boolean }): ReactNode {
  const { builds, encounters } = form.outline.sections;
  return (
    <>
      <Ticks
        {...form}
        name="builds"
        label="Builds"
        options={withParties ? buildOptions(form.outline) : optionsOf(builds)}
      />
      <Ticks {...form} name="encounters" label="Encounters" options={optionsOf(encounters)} />
    </>
  );
}

export function MetricField(form: FormProps): ReactNode {
  const options: Option[] = [...METRICS, ['dps.p5', 'DPS in an unlucky fight (p5)']];
  return <Picker className="field" label="Metric" options={options} {...bind(form, 'metric')} />;
}

export function EffortField({ usual, ...form }: FormProps & { usual: string }): ReactNode {
  return (
    <Input
      label="Fights"
      placeholder={usual}
      hint="A count, or a precision such as 0.5%."
      {...bind(form, 'effort')}
    />
  );
}

export function SuiteField(form: FormProps): ReactNode {
  return (
    <Picker
      className="field"
      label="Suite"
      options={optionsOf(form.outline.sections.suites)}
      {...bind(form, 'suite')}
    />
  );
}

export function LevelField(form: FormProps): ReactNode {
  return (
    <Input
      label="Level"
      placeholder={String(form.outline.level)}
      hint="Of all who write none."
      {...bind(form, 'level')}
    />
  );
}

export function SeedField(form: FormProps): ReactNode {
  return <Input label="Seed" placeholder="1" {...bind(form, 'seed')} />;
}
