// The controls for single values.
import { BUILT_IN_TAGS, type FormulaScope } from '@quintain/model';
import { createContext, use, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { EntryName } from '../draft/draft-pack';
import { isList, same, spelledIn, textOf, type Value } from '../draft/written';
import { FormulaBox, isFormulaText } from '../formula/formula-box';
import { editorAddress, useSession } from '../session';
import { parseTyped, scaleOf } from './quantity';
import { fallbackOf, standingOf, type Slot, type TypeOf } from './slot';

/** Whether numbers have sliders. */
export const Sliders = createContext(false);

/** A build has dozens of references, so a longer list of entries is drawn only for the one in use. */
const MOST_OPTIONS_AT_REST = 100;

const EXAMPLES = new Map([
  ['percent', 'such as 25%'],
  ['time', 'such as 0.5s'],
]);

function described({ path, diagnostics }: Slot): {
  id: string;
  'aria-label': string;
  'aria-invalid': boolean;
} {
  return {
    id: path,
    'aria-label': path,
    'aria-invalid': diagnostics.some(({ severity }) => severity === 'error'),
  };
}

function hintOf(slot: Slot): string {
  return textOf(fallbackOf(slot) ?? slot.field.absent);
}

interface TypedProps {
  readonly slot: Slot;
  readonly value: Value;
  readonly hint: string;
  readonly onValue: (value: Value) => void;
}

/** Shows the very keys that were typed until it is left, so that `1.` can become `1.5`. */
function PlainBox({ slot, value, hint, onValue }: TypedProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...described(slot)}
      className="short"
      autoComplete="off"
      value={typed !== undefined && same(parseTyped(typed) ?? '', value ?? '') ? typed : textOf(value)}
      placeholder={hint}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        onValue(parseTyped(target.value));
      }}
    />
  );
}

function scopeOf({ field: { type } }: Slot): FormulaScope | undefined {
  return 'formula' in type ? type.formula : undefined;
}

function NumberBox(props: TypedProps): ReactNode {
  const scope = scopeOf(props.slot);
  const plain = <PlainBox {...props} />;
  return scope ? (
    <FormulaBox {...props} scope={scope}>
      {plain}
    </FormulaBox>
  ) : (
    plain
  );
}

export function Quantity({ slot }: { slot: Slot }): ReactNode {
  const { type } = slot.field;
  const slides = use(Sliders) && !isFormulaText(slot, standingOf(slot));
  const scale = slides ? scaleOf(type, slot.saved ?? fallbackOf(slot), standingOf(slot)) : undefined;
  // Back at a default that the pack never wrote, there is nothing to save.
  const slide = (value: Value): void =>
    slot.set(slot.saved === undefined && same(value, fallbackOf(slot)) ? undefined : value);
  return (
    <>
      {scale && (
        <input
          type="range"
          aria-label={`Slide ${slot.path}`}
          aria-valuetext={textOf(standingOf(slot))}
          min={scale.min}
          max={scale.max}
          step={scale.step}
          value={scale.value}
          onChange={({ target }) => slide(scale.written(target.valueAsNumber))}
        />
      )}
      <NumberBox
        slot={slot}
        value={slot.own}
        hint={hintOf(slot) || (EXAMPLES.get(type.kind) ?? '')}
        onValue={slot.set}
      />
    </>
  );
}

/** A position, or a range whose second number may be left out. */
export function Pair({ slot }: { slot: Slot }): ReactNode {
  const isRange = slot.field.type.kind === 'range';
  const halves = (value: Value): Value[] => (isList(value) ? [value[0], value[1]] : [value, undefined]);
  const [own, fallback] = [halves(slot.own), halves(fallbackOf(slot))];
  const put = (index: number, value: Value): void => {
    const [first = '', second = ''] = (slot.own === undefined ? fallback : own).with(index, value);
    if (first === '' && second === '') slot.set(undefined);
    else slot.set(isRange && second === '' ? first : [first, second]);
  };
  const box = (index: number, name: string): ReactNode => (
    <NumberBox
      slot={{ ...slot, path: index === 0 ? slot.path : `${slot.path} ${name}` }}
      value={own[index]}
      hint={(slot.own === undefined && textOf(fallback[index])) || name}
      onValue={(value) => put(index, value)}
    />
  );
  return (
    <>
      {box(0, isRange ? 'least' : 'x')}
      <span className="muted">{isRange ? 'to' : ','}</span>
      {box(1, isRange ? 'most' : 'y')}
    </>
  );
}

export function Text({ slot }: { slot: Slot }): ReactNode {
  const shared = { ...described(slot), value: textOf(slot.own), placeholder: hintOf(slot) };
  return (
    <textarea
      {...shared}
      rows={1}
      className="grows"
      onChange={({ target }) => slot.set(target.value || undefined)}
    />
  );
}

interface PickerProps {
  readonly slot: Slot;
  /** Each value with its label. */
  readonly options: ReadonlyMap<string, string>;
  readonly parse?: (text: string) => Value;
  /** Called before its list can open. */
  readonly onApproach?: () => void;
}

function Picker({ slot, options, parse = (text) => text, onApproach }: PickerProps): ReactNode {
  const own = textOf(slot.own);
  const chosen =
    options.has(own) || slot.field.type.kind === 'reference'
      ? own
      : (spelledIn([...options.keys()], own) ?? own);
  const hint = hintOf(slot);
  return (
    <select
      {...described(slot)}
      className={chosen === '' ? 'muted' : undefined}
      value={chosen}
      onFocus={onApproach}
      onPointerDown={onApproach}
      onChange={({ target }) => slot.set(target.value === '' ? undefined : parse(target.value))}
    >
      <option value="">{hint ? `(${hint})` : slot.field.required ? 'Choose…' : '(none)'}</option>
      {chosen !== '' && !options.has(chosen) && <option value={chosen}>{chosen}</option>}
      {[...options].map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

const plainly = (names: readonly string[]): Map<string, string> => new Map(names.map((name) => [name, name]));

export function Choice({ slot, type }: { slot: Slot; type: TypeOf<'choice'> }): ReactNode {
  return <Picker slot={slot} options={plainly(type.options)} />;
}

export function Flag({ slot }: { slot: Slot }): ReactNode {
  const scope = scopeOf(slot);
  const plain = <Picker slot={slot} options={plainly(['true', 'false'])} parse={(text) => text === 'true'} />;
  if (!scope) return plain;
  return (
    <FormulaBox {...{ slot, scope }} value={slot.own} hint={hintOf(slot)} onValue={slot.set}>
      {plain}
    </FormulaBox>
  );
}

export function Tag({ slot }: { slot: Slot }): ReactNode {
  const { pack, ruleset } = useSession();
  const declared = pack.value({ section: 'tags', id: '' });
  return (
    <Picker
      slot={slot}
      options={plainly([
        ...BUILT_IN_TAGS,
        ...ruleset.damageTypes,
        ...(isList(declared) ? declared.map(textOf) : []),
      ])}
    />
  );
}

export function Reference({ slot, type }: { slot: Slot; type: TypeOf<'reference'> }): ReactNode {
  const { pack, content } = useSession();
  const sections = [
    type.section,
    ...(type.section === 'skills' ? ['spells'] : []),
    ...(type.orParty ? ['parties'] : []),
  ];
  const [isInUse, setInUse] = useState(false);
  // Of two entries with one id, the earlier section's is meant.
  const find = (id: string): EntryName | undefined =>
    sections.map((section) => ({ section, id })).find((entry) => pack.has(entry));
  const target = find(textOf(standingOf(slot)));
  const ids = sections.flatMap((section) => pack.ids(section));
  const offered = isInUse || ids.length <= MOST_OPTIONS_AT_REST ? ids : target ? [target.id] : [];
  return (
    <>
      <Picker
        slot={slot}
        options={new Map(offered.map((id) => [id, pack.labelOf(find(id)!)]))}
        onApproach={() => setInUse(true)}
      />
      {target && (
        <Link
          className="quiet"
          to={editorAddress(content, target)}
          aria-label={`Open ${target.id}`}
          title="Open"
        >
          ↗
        </Link>
      )}
    </>
  );
}
