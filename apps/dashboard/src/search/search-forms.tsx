import type { OptimizeRequest, TuneRequest } from '@quintain/contracts';
import { SEARCH_ASPECTS } from '@quintain/model';
import { useState, type ReactNode } from 'react';
import { needed, numberIn, textIn, type Draft, type FormProps, type WorkForm } from '../forms/draft';
import { bind, Input, Matchup, MetricField, PathInput, SeedField, SuiteField, Ticks } from '../forms/fields';
import { capitalized } from '../ui/format';
import { optionsOf, Picker, type Option } from '../ui/picker';

const ASPECTS = SEARCH_ASPECTS.map((aspect): Option => [aspect, capitalized(aspect)]);

function listIn(draft: Draft, name: string, separator: RegExp): string[] {
  return (draft.get(name) ?? '')
    .split(separator)
    .map((text) => text.trim())
    .filter(Boolean);
}

function PartyField(form: FormProps): ReactNode {
  const { parties } = form.outline.sections;
  const options: Option[] = [['', 'Alone'], ...optionsOf(parties)];
  return (
    parties.length > 0 && (
      <Picker className="field" label="Fights in" options={options} {...bind(form, 'party')} />
    )
  );
}

export const optimize: WorkForm = {
  kind: 'optimize',
  verb: 'Search',
  about: 'What are the best builds that players will find, starting from this one?',
  defaults: ({ sections }) => ({
    build: sections.builds[0]?.id,
    encounter: sections.encounters[0]?.id,
    metric: 'dps',
  }),
  labels: {
    points: 'Passive points',
    maxSkills: 'Most skills',
    top: 'Builds to show',
    fights: 'Most fights',
  },
  Fields: (form) => (
    <>
      <Picker
        className="field"
        label="Build"
        options={optionsOf(form.outline.sections.builds)}
        {...bind(form, 'build')}
      />
      <PartyField {...form} />
      <MetricField {...form} />
      <Input
        label="Require"
        placeholder="winRate>=90%"
        hint="Limits to meet, with commas."
        {...bind(form, 'require')}
      />
      <Input label="Passive points" hint="By default, as many as it has." {...bind(form, 'points')} />
      <Input label="Most skills" hint="When skills vary." {...bind(form, 'maxSkills')} />
      <Input label="Lock" hint="As in item:ID or slot:weapon, with commas." {...bind(form, 'lock')} />
      <Input label="Exclude" hint="As in support:ID, with commas." {...bind(form, 'exclude')} />
      <Input label="Builds to show" placeholder="5" {...bind(form, 'top')} />
      <Input
        label="Most fights"
        hint="By default, 1 to 4 million for each encounter."
        {...bind(form, 'fights')}
      />
      <SeedField {...form} />
      <Ticks
        {...form}
        name="vary"
        label="Vary"
        options={ASPECTS}
        unchosen="items, supports and passives, until you choose"
      />
      <Ticks
        {...form}
        name="encounter"
        label="Encounters"
        options={optionsOf(form.outline.sections.encounters)}
      />
    </>
  ),
  body(draft) {
    const encounters = draft.getAll('encounter');
    return {
      content: draft.get('content'),
      build: needed(draft.get('build'), 'a build'),
      party: textIn(draft, 'party'),
      encounter: encounters.length > 1 ? encounters : needed(encounters[0], 'an encounter'),
      vary: draft.has('vary') ? draft.getAll('vary') : undefined,
      metric: draft.get('metric'),
      ...Object.fromEntries(['require', 'lock', 'exclude'].map((name) => [name, listIn(draft, name, /,/)])),
      ...Object.fromEntries(
        ['points', 'maxSkills', 'top', 'fights', 'seed'].map((name) => [name, numberIn(draft, name)]),
      ),
    };
  },
  draftOf(request) {
    const { require, lock, exclude } = request as OptimizeRequest;
    return { require: require.join(', '), lock: lock.join(', '), exclude: exclude.join(', ') };
  },
};

export const weights: WorkForm = {
  kind: 'weights',
  verb: 'Weigh the stats',
  about: 'What is one more point of each stat worth to this build?',
  defaults: optimize.defaults,
  Fields: (form) => (
    <>
      <Matchup {...form} />
      <PartyField {...form} />
      <MetricField {...form} />
      <Input
        label="Precision"
        placeholder="5%"
        hint="A share of the largest weight."
        {...bind(form, 'precision')}
      />
      <SeedField {...form} />
    </>
  ),
  body: (draft) => ({
    content: draft.get('content'),
    build: needed(draft.get('build'), 'a build'),
    party: textIn(draft, 'party'),
    encounter: needed(draft.get('encounter'), 'an encounter'),
    metric: draft.get('metric'),
    precision: textIn(draft, 'precision'),
    seed: numberIn(draft, 'seed'),
  }),
};

function KnobsField(form: FormProps): ReactNode {
  const [path, setPath] = useState('');
  const add = (): void => {
    form.change('knobs', [...listIn(form.draft, 'knobs', /\n/), path.trim()].join('\n'));
    setPath('');
  };
  return (
    <>
      <Input
        label="Knobs"
        lines={4}
        placeholder="skills.*.weaponDamage"
        hint="One on each line, as PATH or PATH=LOW,HIGH. A * stands for any id."
        {...bind(form, 'knobs')}
      />
      <PathInput label="Find a number" version={form.outline.content} value={path} onChange={setPath} />
      <p className="whole">
        <button type="button" disabled={!path.trim()} onClick={add}>
          Add it to the list
        </button>
      </p>
    </>
  );
}

export const tune: WorkForm = {
  kind: 'tune',
  verb: 'Find a patch',
  about: "What is the smallest patch, in round numbers, under which a suite's assertions pass?",
  defaults: ({ sections }) => ({ suite: sections.suites[0]?.id }),
  Fields: (form) => (
    <>
      <SuiteField {...form} />
      <SeedField {...form} />
      <KnobsField {...form} />
    </>
  ),
  body(draft) {
    const suite = needed(draft.get('suite'), 'a suite. The editor can add one to the pack');
    needed(draft.get('knobs'), 'at least one knob');
    return {
      content: draft.get('content'),
      suite,
      knobs: listIn(draft, 'knobs', /\n/),
      seed: numberIn(draft, 'seed'),
    };
  },
  draftOf: (request) => ({
    knobs: (request as TuneRequest).knobs
      .map((knob) =>
        typeof knob === 'string'
          ? knob
          : [knob.path, ...(knob.between ? [knob.between.join()] : [])].join('='),
      )
      .join('\n'),
  }),
};
