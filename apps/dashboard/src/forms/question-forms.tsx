// Sweeps that are asked for so often that each has a form of its own.
import { buildOptions, optionsOf, Picker } from '../ui/picker';
import { USUAL_FIGHTS } from '../work/terms';
import { LEVELS } from './axes';
import { effortIn, needed, scopeIn, seededOn, textIn, type WorkForm } from './draft';
import { bind, EffortField, MetricField, SeedField, Ticks } from './fields';

export const leveling: WorkForm = {
  kind: 'sweep',
  question: { name: 'leveling', label: 'Leveling' },
  verb: 'Draw the curves',
  about: "How do each build's DPS, time to kill and win rate go as it levels?",
  ownsLevels: true,
  defaults: ({ sections }) => ({ encounters: sections.encounters[0]?.id, metric: 'dps', effort: '250' }),
  Fields: (form) => (
    <>
      <Picker
        className="field"
        label="Encounter"
        options={optionsOf(form.outline.sections.encounters)}
        {...bind(form, 'encounters')}
      />
      <LEVELS.Fields {...form} />
      <MetricField {...form} />
      <EffortField {...form} usual={String(USUAL_FIGHTS.sweep)} />
      <SeedField {...form} />
      <Ticks {...form} name="builds" label="Builds" options={buildOptions(form.outline)} />
    </>
  ),
  body: (draft) => ({
    ...seededOn(draft),
    ...scopeIn(draft),
    ...effortIn(draft),
    encounters: [needed(draft.get('encounters'), 'an encounter')],
    axes: [LEVELS.body(draft)],
    metric: draft.get('metric'),
  }),
};

export const rivals: WorkForm = {
  kind: 'sweep',
  question: { name: 'rivals', label: 'Rivals' },
  verb: 'Fight the duels',
  about: 'Who beats whom, when each build fights each other one?',
  defaults: () => ({}),
  Fields: (form) => (
    <>
      <Picker
        className="field"
        label="Encounter"
        options={[
          ['', 'An even duel'],
          ...optionsOf(form.outline.sections.encounters.filter(({ hasRival }) => hasRival)),
        ]}
        {...bind(form, 'encounters')}
      />
      <EffortField {...form} usual={String(USUAL_FIGHTS.sweep)} />
      <SeedField {...form} />
      <Ticks {...form} name="builds" label="Builds" options={buildOptions(form.outline)} />
      <Ticks
        {...form}
        name="rivals"
        label="Rivals"
        options={buildOptions(form.outline)}
        unchosen="those builds, or all if there is only one"
      />
    </>
  ),
  body(draft) {
    const [builds, chosen, encounter] = [
      draft.getAll('builds'),
      draft.getAll('rivals'),
      textIn(draft, 'encounters'),
    ];
    return {
      ...seededOn(draft),
      ...scopeIn(draft),
      ...effortIn(draft),
      encounters: encounter === undefined ? 'all' : [encounter],
      axes: [{ rivals: chosen.length > 0 ? chosen : builds.length > 1 ? builds : 'all' }],
      metric: 'matchScore',
    };
  },
};
