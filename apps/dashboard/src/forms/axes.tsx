import type { Axis } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { optionsOf, Picker, type Option } from '../ui/picker';
import {
  needed,
  numberIn,
  readWritten,
  textIn,
  writeWritten,
  type Body,
  type Draft,
  type FormProps,
} from './draft';
import { bind, Input, PathInput } from './fields';

interface AxisKind {
  readonly label: string;
  readonly Fields: (props: FormProps) => ReactNode;
  readonly body: (axis: Draft) => Body;
}

function quantity(axis: Draft, name: string, what: string): unknown {
  return readWritten(needed(axis.get(name), `each axis ${what}`), `An axis's ${name}`);
}

const Path = (axis: FormProps): ReactNode => (
  <PathInput label="Path" version={axis.outline.content} {...bind(axis, 'path')} />
);
const HowMany = (axis: FormProps): ReactNode => (
  <>
    <Input label="How many at once" placeholder="1" {...bind(axis, 'choose')} />
    <Input label="Among" placeholder="all" hint="Ids, with commas between." {...bind(axis, 'among')} />
  </>
);

function listIn(text: string, what: string): unknown[] {
  const [grouped] = /[\d,]*\d,\d{3}(?!\d)/.exec(text.replace(/\[[^\]]*\]/g, '')) ?? [];
  if (grouped) {
    throw new Error(
      `${what}: "${grouped}" could be one number or several. Write numbers without commas, as in 8000, with a space after each comma between them.`,
    );
  }
  return readWritten(`[${text}]`, what) as unknown[];
}

function choiceIn(axis: Draft): Body {
  const among = textIn(axis, 'among');
  return { choose: numberIn(axis, 'choose', 'count'), among: among && listIn(among, 'Among').map(String) };
}

const pathIn = (axis: Draft): string => needed(axis.get('path'), 'each axis a path').trim();

export const LEVELS: AxisKind = {
  label: 'Levels',
  Fields: (axis) => (
    <>
      <Input label="From" placeholder="1" {...bind(axis, 'first')} />
      <Input label="To" placeholder="60" {...bind(axis, 'last')} />
      <Input label="Step" placeholder="1" {...bind(axis, 'every')} />
      <Input label="Or these levels" hint="With commas between." {...bind(axis, 'levels')} />
    </>
  ),
  body(axis) {
    const listed = textIn(axis, 'levels');
    const [from = 1, to = 60, step] = ['first', 'last', 'every'].map((name) => numberIn(axis, name, 'level'));
    return { level: listed ? listIn(listed, 'Levels') : { from, to, step } };
  },
};

const KINDS = new Map<string, AxisKind>(
  Object.entries({
    range: {
      label: 'A range',
      Fields: (axis) => (
        <>
          <Path {...axis} />
          <Input label="From" {...bind(axis, 'from')} />
          <Input label="To" {...bind(axis, 'to')} />
          <Input label="Step" {...bind(axis, 'step')} />
        </>
      ),
      body: (axis) => ({
        path: pathIn(axis),
        from: quantity(axis, 'from', 'a start'),
        to: quantity(axis, 'to', 'an end'),
        step: quantity(axis, 'step', 'a step'),
      }),
    },
    values: {
      label: 'A list of values',
      Fields: (axis) => (
        <>
          <Path {...axis} />
          <Input
            label="Values"
            isWide
            hint="With commas between, as in 10%, 20%, 40%."
            {...bind(axis, 'values')}
          />
        </>
      ),
      body: (axis) => ({
        path: pathIn(axis),
        values: listIn(needed(axis.get('values'), 'each axis its values'), 'Values'),
      }),
    },
    supports: {
      label: "A skill's supports",
      Fields: (axis) => (
        <>
          <Picker
            className="field"
            label="Skill"
            options={optionsOf([...axis.outline.sections.skills, ...axis.outline.sections.spells])}
            {...bind(axis, 'skill')}
          />
          <HowMany {...axis} />
        </>
      ),
      body: (axis) => ({
        supportsOf: needed(axis.get('skill'), 'each axis its skill'),
        ...choiceIn(axis),
      }),
    },
    items: {
      label: "A slot's items",
      Fields: (axis) => (
        <>
          <Picker
            className="field"
            label="Slot"
            options={axis.outline.slots.map((slot) => [slot, slot])}
            {...bind(axis, 'slot')}
          />
          <HowMany {...axis} />
        </>
      ),
      body: (axis) => ({
        itemsIn: needed(axis.get('slot'), 'each axis its slot'),
        ...choiceIn(axis),
      }),
    },
    levels: LEVELS,
    rivals: {
      label: 'Rivals',
      Fields: (axis) => (
        <Input
          label="Against"
          placeholder="all"
          hint="Builds or parties, with commas between."
          {...bind(axis, 'rivals')}
        />
      ),
      body(axis) {
        const listed = textIn(axis, 'rivals');
        return { rivals: listed && listed !== 'all' ? listIn(listed, 'Rivals').map(String) : 'all' };
      },
    },
    rows: {
      label: 'Rows that move together',
      Fields: (axis) => (
        <Input
          label="Rows"
          lines={4}
          hint="As a sweep file writes them."
          placeholder="- { label: level 4, set: { builds.ID.skills.0.level: 4 } }"
          {...bind(axis, 'rows')}
        />
      ),
      body: (axis) => ({ rows: quantity(axis, 'rows', 'its rows') }),
    },
  } satisfies Record<string, AxisKind>),
);

/** Each axis is a small draft of its own, held as one `axis` field of the form's. */
function axisDrafts(draft: Draft): Draft[] {
  return draft.getAll('axis').map((axis) => new URLSearchParams(axis));
}

function kindOf(axis: Draft): AxisKind {
  return KINDS.get(axis.get('kind') ?? '') ?? KINDS.get('range')!;
}

export function axesIn(draft: Draft): Body[] {
  return axisDrafts(draft).map((axis) => kindOf(axis).body(axis));
}

function fieldsOf(axis: Axis): Record<string, string> {
  const list = (values: readonly unknown[]): string => values.map(writeWritten).join(', ');
  if ('rows' in axis)
    return { kind: 'rows', rows: axis.rows.map((row) => `- ${JSON.stringify(row)}`).join('\n') };
  if ('level' in axis) {
    if (Array.isArray(axis.level)) return { kind: 'levels', levels: list(axis.level) };
    return {
      kind: 'levels',
      first: `${axis.level.from}`,
      last: `${axis.level.to}`,
      every: `${axis.level.step}`,
    };
  }
  if ('rivals' in axis) return { kind: 'rivals', rivals: axis.rivals === 'all' ? '' : list(axis.rivals) };
  if ('values' in axis) return { kind: 'values', path: axis.path, values: list(axis.values) };
  if ('step' in axis) {
    const [from = '', to = '', step = ''] = [axis.from, axis.to, axis.step].map(writeWritten);
    return { kind: 'range', path: axis.path, from, to, step };
  }
  const choice = { choose: String(axis.choose), among: axis.among === 'all' ? '' : list(axis.among) };
  return 'itemsIn' in axis
    ? { kind: 'items', slot: axis.itemsIn, ...choice }
    : { kind: 'supports', skill: axis.supportsOf, ...choice };
}

/** The `axis` fields that `axesIn` reads back as these. */
export function axisFields(axes: readonly Axis[]): string[] {
  return axes.map((axis) => new URLSearchParams(fieldsOf(axis)).toString());
}

export function Axes({ draft, change, outline }: FormProps): ReactNode {
  const axes = axisDrafts(draft);
  const store = (next: readonly Draft[]): void => change('axis', ...next.map(String));
  const kinds = [...KINDS].map(([name, { label }]): Option => [name, label]);
  return (
    <div className="stack whole">
      {axes.map((axis, index) => {
        const { Fields } = kindOf(axis);
        const edit = (name: string, value = ''): void =>
          store(axes.with(index, new URLSearchParams({ ...Object.fromEntries(axis), [name]: value })));
        const props = { draft: axis, change: edit, outline };
        return (
          <fieldset key={index} className="axis">
            <legend>Axis {index + 1}</legend>
            <div className="fields">
              <Picker className="field" label="Vary" options={kinds} {...bind(props, 'kind')} />
              <Fields {...props} />
            </div>
            <button type="button" onClick={() => store(axes.toSpliced(index, 1))}>
              Remove
            </button>
          </fieldset>
        );
      })}
      <div className="row">
        <button type="button" onClick={() => store([...axes, new URLSearchParams({ kind: 'range' })])}>
          Add an axis
        </button>
        <span className="muted">Axes are crossed with each other. One draws curves, and two a heat map.</span>
      </div>
    </div>
  );
}
