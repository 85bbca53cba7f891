import type { Axis, Outline, SolveRequest } from '@quintain/contracts';
import { MAIN } from '../api/packs';
import { METRICS } from '../ui/metrics';
import { optimize, tune, weights } from '../search/search-forms';
import { Picker } from '../ui/picker';
import { USUAL_FIGHTS } from '../work/terms';
import { Axes, axesIn, axisFields } from './axes';
import {
  effortIn,
  needed,
  numberIn,
  readWritten,
  scopeIn,
  seededOn,
  textIn,
  writeWritten,
  type Body,
  type Draft,
  type WorkForm,
} from './draft';
import {
  bind,
  EffortField,
  Input,
  Matchup,
  MetricField,
  PathInput,
  Scope,
  SeedField,
  SuiteField,
} from './fields';
import { leveling, rivals } from './question-forms';
import { readTarget, targetExample, writeTarget } from './target';

function firstMatchup({ sections }: Outline): Record<string, string | undefined> {
  return { build: sections.builds[0]?.id, encounter: sections.encounters[0]?.id };
}

function matchupIn(draft: Draft): Body {
  return {
    build: needed(draft.get('build'), 'a build'),
    encounter: needed(draft.get('encounter'), 'an encounter'),
  };
}

const simulation: WorkForm = {
  kind: 'simulation',
  verb: 'Simulate',
  about: 'How does one build do in one encounter, and why?',
  defaults: (outline) => ({ ...firstMatchup(outline), provenance: 'yes', metric: 'dps' }),
  Fields: (form) => (
    <>
      <Matchup {...form} />
      <EffortField {...form} usual={String(USUAL_FIGHTS.simulation)} />
      <SeedField {...form} />
      <Picker
        className="field"
        label="Provenance"
        options={[
          ['yes', 'Measure it'],
          ['no', 'Leave it out'],
        ]}
        {...bind(form, 'provenance')}
      />
      <Picker className="field" label="Metric" options={[...METRICS]} {...bind(form, 'metric')} />
    </>
  ),
  body: (draft) => ({
    ...seededOn(draft),
    ...matchupIn(draft),
    ...effortIn(draft),
    provenance: draft.get('provenance') !== 'no',
    metric: draft.get('metric') === 'dps' ? undefined : draft.get('metric'),
  }),
};

const sweep: WorkForm = {
  kind: 'sweep',
  verb: 'Run the sweep',
  about: 'What happens across these values and combinations?',
  defaults: () => ({ metric: 'dps' }),
  Fields: (form) => (
    <>
      <MetricField {...form} />
      <EffortField {...form} usual={String(USUAL_FIGHTS[textIn(form.draft, 'top') ? 'race' : 'sweep'])} />
      <Input label="Race for the top" hint="How many. The rest are dropped early." {...bind(form, 'top')} />
      <SeedField {...form} />
      <Scope {...form} />
      <Axes {...form} />
    </>
  ),
  body: (draft) => ({
    ...seededOn(draft),
    ...scopeIn(draft),
    ...effortIn(draft),
    axes: axesIn(draft),
    metric: draft.get('metric'),
    top: numberIn(draft, 'top'),
  }),
  draftOf: ({ axes }) => ({ axis: axisFields(axes as Axis[]) }),
  labels: { top: 'Race for the top' },
};

const compare: WorkForm = {
  kind: 'compare',
  verb: 'Compare',
  about: 'What does this patch do? Overrides count as part of the pack after it.',
  defaults: () => ({ before: MAIN, metric: 'dps' }),
  labels: { iterations: 'Most fights', before: 'Pack before', after: 'Pack after' },
  Fields: (form) => (
    <>
      <MetricField {...form} />
      <Input
        label="Tolerance"
        placeholder="0.1%"
        hint="Less than this counts as unchanged."
        {...bind(form, 'tolerance')}
      />
      <Input
        label="Most fights"
        placeholder="64000"
        hint="For a matchup that stays undecided."
        {...bind(form, 'iterations')}
      />
      <SeedField {...form} />
      <Scope {...form} />
    </>
  ),
  body: (draft) => ({
    ...scopeIn(draft),
    before: draft.get('before'),
    after: draft.get('content'),
    metric: draft.get('metric'),
    tolerance: textIn(draft, 'tolerance'),
    iterations: numberIn(draft, 'iterations', 'fights'),
    seed: numberIn(draft, 'seed'),
  }),
};

const solve: WorkForm = {
  kind: 'solve',
  verb: 'Solve',
  about: 'What value of one number gives the result that you want?',
  defaults: (outline) => ({ ...firstMatchup(outline), metric: 'dps' }),
  Fields: (form) => (
    <>
      <Matchup {...form} />
      <MetricField {...form} />
      <Input
        label="Target"
        hint={`As in ${targetExample(form.draft.get('metric')!)}.`}
        {...bind(form, 'target')}
      />
      <Input label="Fights for each try" placeholder="4000" {...bind(form, 'iterations')} />
      <PathInput label="Knob" version={form.outline.content} {...bind(form, 'knob')} />
      <Input label="From" {...bind(form, 'from')} />
      <Input label="To" {...bind(form, 'to')} />
      <SeedField {...form} />
    </>
  ),
  body(draft) {
    const metric = draft.get('metric')!;
    return {
      ...seededOn(draft),
      ...matchupIn(draft),
      target: { metric, value: readTarget(needed(draft.get('target'), 'a target'), metric) },
      knob: needed(draft.get('knob'), "the knob's path").trim(),
      between: ['from', 'to'].map((end) =>
        readWritten(needed(draft.get(end), "both ends of the knob's range"), 'The range'),
      ),
      iterations: numberIn(draft, 'iterations', 'fights'),
    };
  },
  draftOf(request) {
    const { target, between } = request as SolveRequest;
    const [from = '', to = ''] = between.map(writeWritten);
    return { metric: target.metric, target: writeTarget(target.value, target.metric), from, to, between: [] };
  },
  labels: {
    iterations: 'Fights for each try',
    between: 'From and To',
    'between.0': 'From',
    'between.1': 'To',
    'target.value': 'Target',
    'target.metric': 'Metric',
  },
};

const audit: WorkForm = {
  kind: 'audit',
  verb: 'Audit',
  about: 'Which combinations are broken, and which supports are dead or mandatory?',
  defaults: () => ({}),
  labels: { pairs: 'Most pairs' },
  Fields: (form) => (
    <>
      <Input
        label="Threshold"
        placeholder="25%"
        hint="How far a finding must stand out."
        {...bind(form, 'threshold')}
      />
      <Input
        label="Tolerance"
        placeholder="0.5%"
        hint="A support that moves less is dead."
        {...bind(form, 'tolerance')}
      />
      <Input
        label="Most pairs"
        placeholder="5000"
        hint="Of supports and items, for each build."
        {...bind(form, 'pairs')}
      />
      <SeedField {...form} />
      <Scope {...form} withParties={false} />
    </>
  ),
  body: (draft) => ({
    ...seededOn(draft),
    ...scopeIn(draft),
    threshold: textIn(draft, 'threshold'),
    tolerance: textIn(draft, 'tolerance'),
    pairs: numberIn(draft, 'pairs'),
  }),
};

const suite: WorkForm = {
  kind: 'suite',
  verb: 'Run the suite',
  about:
    "Does the balance still hold? A suite checks its assertions, and its drift from the suite's baseline.",
  defaults: ({ sections }) => ({ suite: sections.suites[0]?.id }),
  Fields: (form) => <SuiteField {...form} />,
  body: (draft) => ({
    content: draft.get('content'),
    suite: needed(draft.get('suite'), 'a suite. The editor can add one to the pack'),
  }),
};

export const FORMS: readonly WorkForm[] = [
  simulation,
  sweep,
  leveling,
  rivals,
  compare,
  solve,
  optimize,
  weights,
  tune,
  audit,
  suite,
];
