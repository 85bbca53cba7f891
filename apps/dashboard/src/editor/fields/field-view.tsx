// Draws any field from its type. These call each other, as the types nest.
import { matchItems, type FieldType } from '@quintain/model';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { at, isList, isMap, keysOf, same, spelledIn, textOf, type Value } from '../draft/written';
import { Choice, Flag, Pair, Quantity, Reference, Tag, Text } from './controls';
import { labelOf, Notes } from './notes';
import { plainProse, Prose } from '../../ui/prose';
import { blankOf, fallbackOf, fieldSlots, inheritedOf, keySlot, leftOver, placeIn, standingOf } from './slot';
import type { Slot, TypeOf } from './slot';

type Props<Kind extends FieldType['kind']> = { slot: Slot; type: TypeOf<Kind> };

const NESTING = new Set(['list', 'map', 'record', 'variant', 'either']);

function ValueView({ slot }: { slot: Slot }): ReactNode {
  const { type } = slot.field;
  if (slot.field.identity) return <IdentityView slot={slot} />;
  switch (type.kind) {
    case 'record':
    case 'variant':
      return <RecordView slot={slot} type={type} />;
    case 'list':
      return <ListView slot={slot} type={type} />;
    case 'map':
      return <MapView slot={slot} type={type} />;
    case 'either':
      return <EitherView slot={slot} type={type} />;
    default:
      return (
        <div className="single">
          <div className="control">
            <Control slot={slot} />
          </div>
          <Notes diagnostics={slot.diagnostics} />
        </div>
      );
  }
}

function Control({ slot }: { slot: Slot }): ReactNode {
  const { type } = slot.field;
  if (type.kind === 'choice') return <Choice slot={slot} type={type} />;
  if (type.kind === 'reference') return <Reference slot={slot} type={type} />;
  if (type.kind === 'range' || type.kind === 'position') return <Pair slot={slot} />;
  if (type.kind === 'flag') return <Flag slot={slot} />;
  if (type.kind === 'tag') return <Tag slot={slot} />;
  return type.kind === 'text' ? <Text slot={slot} /> : <Quantity slot={slot} />;
}

function IdentityView({ slot }: { slot: Slot }): ReactNode {
  const fixed = slot.field.default;
  return (
    <div className="single">
      <div className="control">
        <input
          readOnly
          id={slot.path}
          aria-label={slot.path}
          value={isList(fixed) ? fixed.map(textOf).join(', ') : textOf(fixed)}
        />
        <span className="badge muted">fixed in code</span>
      </div>
      <Notes diagnostics={slot.diagnostics} />
    </div>
  );
}

/** A field with its name, what it is for, and the way back to what was saved. */
export function FieldRow({
  name,
  slot,
  onFocus,
}: {
  name: string;
  slot: Slot;
  onFocus?: () => void;
}): ReactNode {
  const { field, own, saved, path } = slot;
  const nests = NESTING.has(field.type.kind);
  const changed = !same(own, saved);
  const before = textOf(saved ?? fallbackOf(slot));
  return (
    <div className={`field-row${changed ? ' changed' : ''}${nests ? ' nests' : ''}`} onFocus={onFocus}>
      <div className="field-name" title={plainProse(field.doc)}>
        <label htmlFor={nests ? undefined : path}>{labelOf(name)}</label>
        {own === undefined && inheritedOf(slot) !== undefined && <span className="muted"> · inherited</span>}
        {field.doc && (
          <p className="muted field-doc">
            <Prose>{field.doc}</Prose>
          </p>
        )}
      </div>
      <ValueView slot={slot} />
      <div className="field-actions">
        {changed && (
          <button
            className="quiet"
            aria-label={`Revert ${path}`}
            title="Back to what is saved"
            onClick={() => slot.set(saved)}
          >
            ↺{!nests && before && ` ${before}`}
          </button>
        )}
        {own !== undefined && (nests || field.identity) && !field.required && (
          <button
            className="quiet"
            aria-label={`Clear ${path}`}

            onClick={() => slot.set(undefined)}
          >
            clear
          </button>
        )}
      </div>
    </div>
  );
}

/** A record that is left out needs none of its required fields. */
function isInUse(slot: Slot, record: Slot): boolean {
  const { required, identity } = slot.field;
  return (
    Boolean(identity ?? (required && (standingOf(record) !== undefined || record.field.required))) ||
    slot.diagnostics.length > 0 ||
    (slot.own ?? slot.saved ?? inheritedOf(slot)) !== undefined
  );
}

interface RecordProps extends Props<'record' | 'variant'> {
  /** The fields to draw. Without it, those in use, with a menu of the rest. */
  readonly shows?: (slot: Slot) => boolean;
}

export function RecordView({ slot, type, shows }: RecordProps): ReactNode {
  // A field that was asked for or touched stays, even while it is empty.
  const [opened, setOpened] = useState<ReadonlySet<string>>(new Set());
  const open = (name: string): void =>
    setOpened((names) => (names.has(name) ? names : new Set(names).add(name)));
  const [shelved] = useState(new Map<string, Value>());
  const slots = fieldSlots(slot, type, shelved);
  const reveal = (name: string): void => {
    flushSync(() => open(name));
    document.getElementById(slots.get(name)!.path)?.focus();
  };
  const isDrawn = ([name, inner]: [string, Slot]): boolean =>
    shows?.(inner) ?? (opened.has(name) || isInUse(inner, slot));
  const drawn = [...slots].filter(isDrawn);
  const unused = shows ? [] : [...slots].filter((named) => !isDrawn(named));
  const unknown = keysOf(slot.own).filter((key) => !spelledIn([...slots.keys()], key));
  const unknownPlaces = unknown.map((key) => placeIn(slot, key));
  return (
    <div className="record">
      <Notes diagnostics={leftOver(slot, [...drawn.map(([, inner]) => inner), ...unknownPlaces])} />
      {drawn.map(([name, inner]) => (
        <FieldRow key={name} name={name} slot={inner} onFocus={() => open(name)} />
      ))}
      {unknown.map((key, index) => (
        <div key={key} className="field-row">
          <code className="field-name">{key}</code>
          <div className="single">
            <span>
              <code>{textOf(at(slot.own, key))}</code> <span className="badge muted">kept as written</span>
            </span>
            <Notes diagnostics={unknownPlaces[index]!.diagnostics} />
          </div>
        </div>
      ))}
      {unused.length > 0 && (
        <select
          className="quiet add-field"
          aria-label={`Add a field to ${slot.path}`}
          value=""
          onChange={({ target }) => reveal(target.value)}
        >
          <option value="">+ field</option>
          {unused.map(([name, { field }]) => (
            <option key={name} value={name} title={plainProse(field.doc)}>
              {labelOf(name)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

/** A list replaces what it inherits, so the first edit of an inherited one copies it whole. */
function ListView({ slot, type }: Props<'list'>): ReactNode {
  const standing = standingOf(slot);
  const items = isList(standing) ? standing : [];
  const isWord = type.or !== undefined && textOf(standing).toLowerCase() === type.or;
  const setItems = (next: typeof items): void => {
    const saysNothing = same(next, fallbackOf(slot) ?? []) && !same(next, slot.saved) && !slot.field.required;
    slot.set(saysNothing && (next.length === 0 || slot.saved === undefined) ? undefined : next);
  };
  const saved = slot.saved ?? fallbackOf(slot);
  const savedItems = isList(saved) ? saved : [];
  const matches = matchItems(type.item, savedItems, items);
  // The keyboard stays with the item, so that it can be moved again.
  const moveEarlier = (index: number): void => {
    flushSync(() => setItems(items.toSpliced(index - 1, 2, items[index]!, items[index - 1]!)));
    document.getElementById(`move ${slot.path}.${Math.max(1, index - 1)}`)?.focus();
  };
  const slots = items.map<Slot>((own, index) => ({
    ...placeIn(slot, index),
    field: { type: type.item, doc: '', required: true },
    own,
    saved: savedItems[matches[index] ?? -1],
    ancestors: [],
    set: (value) => setItems(items.with(index, value ?? blankOf(type.item))),
  }));
  return (
    <div className={`list ${NESTING.has(type.item.kind) ? 'of-records' : 'of-values'}`}>
      {type.or !== undefined && (
        <label className="control">
          <input type="checkbox" checked={isWord} onChange={() => slot.set(isWord ? [] : type.or)} />
          {type.or}
        </label>
      )}
      {slots.map((item, index) => (
        <div key={index} className="item">
          <ValueView slot={item} />
          <div className="item-actions">
            {index > 0 && (
              <button
                className="quiet earlier"
                aria-label={`Move ${item.path} earlier`}
                title="Move earlier"
                id={`move ${item.path}`}
                onClick={() => moveEarlier(index)}
              >
                {NESTING.has(type.item.kind) ? '↑' : '←'}
              </button>
            )}
            <button
              className="quiet"
              aria-label={`Remove ${item.path}`}
              title="Remove"
              onClick={() => setItems(items.toSpliced(index, 1))}
            >
              ✕
            </button>
          </div>
        </div>
      ))}
      {!isWord && items.length < (type.max ?? Infinity) && (
        <button
          id={slot.path}
          className="quiet add"
          aria-label={`Add to ${slot.path}`}
          onClick={() => setItems([...items, blankOf(type.item)])}
        >
          + add
        </button>
      )}
      <Notes diagnostics={leftOver(slot, slots)} />
    </div>
  );
}

function MapView({ slot, type }: Props<'map'>): ReactNode {
  const [added, setAdded] = useState<readonly string[]>([]);
  const add = (key: string): void => setAdded((keys) => (keys.includes(key) ? keys : [...keys, key]));
  const keys = [
    ...new Set([...keysOf(slot.field.default, ...slot.ancestors, slot.saved), ...added, ...keysOf(slot.own)]),
  ];
  const slots = keys.map((key) => keySlot(slot, key, type.value));
  return (
    <div className="record">
      {slots.map((inner, index) => (
        <FieldRow key={keys[index]} name={keys[index]!} slot={inner} onFocus={() => add(keys[index]!)} />
      ))}
      <form className="control" action={(form) => add(form.get('key') as string)}>
        <input
          name="key"
          className="short"
          aria-label={`A new name in ${slot.path}`}
          placeholder={slot.path.startsWith('curves.') ? 'new x' : 'name'}
          required
        />
        <button className="quiet">+ add</button>
      </form>
      <Notes diagnostics={leftOver(slot, slots)} />
    </div>
  );
}

/** The same value in its other form, where it has one: an id alone or in a map, one value or a list of them. */
function convertedTo(type: FieldType, value: Value): Value {
  if (value === undefined || value === '') return undefined;
  if (type.kind === 'list') return type.min === 2 ? [value, value] : [value];
  if (isList(value)) return value[0];
  if (type.kind === 'reference') return at(value, 'id');
  return type.kind === 'record' && Object.hasOwn(type.fields, 'id') ? { id: value } : undefined;
}

function EitherView({ slot, type }: Props<'either'>): ReactNode {
  const [wantsMap, setWantsMap] = useState(false);
  const [shelved, setShelved] = useState<Value>();
  const standing = standingOf(slot);
  const isDetailed = type.map.kind === 'list' ? isList : isMap;
  const asMap = isDetailed(standing) || (wantsMap && standing === undefined);
  const turn = (): void => {
    const blank: Value = blankOf(asMap ? type.plain : type.map);
    setWantsMap(!asMap);
    setShelved(slot.own);
    // Turning back brings back what was there.
    const earlier = [shelved, slot.saved].find((value) => value !== undefined && isDetailed(value) !== asMap);
    const fallback = fallbackOf(slot);
    const converted = convertedTo(asMap ? type.plain : type.map, standing);
    slot.set(
      earlier ?? converted ?? (fallback === undefined || isDetailed(fallback) !== asMap ? undefined : blank),
    );
  };
  return (
    <div className="either">
      <ValueView slot={{ ...slot, field: { ...slot.field, type: asMap ? type.map : type.plain } }} />
      <button
        className="quiet"
        aria-label={`Write ${slot.path} ${asMap ? 'as one value' : 'in detail'}`}
        onClick={turn}
      >
        {asMap ? 'as one value' : 'in detail'}
      </button>
    </div>
  );
}
