import { checkCatalog } from '@quintain/compiler';
import { ARCHETYPES, FORMS } from '@quintain/mechanics';
import { WINDOW_KINDS } from '@quintain/model';
import { replay } from '@quintain/studies';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { quintainJson } from '../cli/quintain';
import { BUILDS, catalog, ENCOUNTERS, packs, simulate } from './starter';

const entries = (section): any[] => catalog.ids(section).map((id) => catalog.entry(section, id));
const total = (rows) => rows.reduce((sum, { dps }) => sum + dps, 0);

test('the starter pack has no error and no warning', () => {
  expect(checkCatalog(catalog)).toEqual([]);
});

test('its encounters show every archetype and every kind of window', () => {
  const encounters = entries('encounters');
  const groups = encounters.flatMap(({ waves }) => waves.flatMap(({ monsters }) => monsters));
  const archetypes = groups.map(({ monster }) => catalog.entry('monsters', monster)!.archetype);
  expect(new Set(archetypes)).toEqual(new Set(ARCHETYPES.keys()));
  const windows = encounters.flatMap((encounter) => encounter.windows.map(({ kind }) => kind));
  expect(new Set(windows)).toEqual(new Set(WINDOW_KINDS));
});

test('its nightly suite passes', async () => {
  const { json } = await quintainJson('regress', '--suite', 'nightly', '--assertions-only', '--no-cache');
  expect(json.verdict).toBe('pass');
});

describe.each(BUILDS)('%s', (build) => {
  test('is never starved, and uses each of its skills', async () => {
    for (const encounter of ENCOUNTERS) {
      const { warnings } = await simulate(build, encounter);
      expect(
        warnings.filter(({ code }) => code !== 'party-died'),
        encounter,
      ).toEqual([]);
    }
  });

  test.each(['training_post', 'sunken_chapel'])('has parts that sum to its DPS in %s', async (encounter) => {
    const { dps, breakdown } = await simulate(build, encounter);
    expect(total(breakdown)).toBeCloseTo(dps.mean, 6);
  });
});

test.each(catalog.ids('builds'))(
  '%s loses what provenance says when its best support is taken off',
  async (build) => {
    const request = { iterations: 400 };
    const { dps, provenance } = await simulate(build, 'training_post', { ...request, provenance: true });
    const { source, lossOnRemoval, lossCi95 } = provenance.find((share) =>
      share.source.startsWith('support:'),
    );
    const [skill, support] = source.slice('support:'.length).split('/');
    const { skills } = catalog.entry('builds', build);
    const place = skills.findIndex((listed) => listed.skill === skill);
    const set = {
      [`builds.${build}.skills.${place}.supports`]: skills[place].supports.filter((id) => id !== support),
    };
    const without = (await simulate(build, 'training_post', { ...request, set })).dps;
    expect(lossOnRemoval).toBeGreaterThan(lossCi95);
    expect(Math.abs(dps.mean - without.mean - lossOnRemoval)).toBeLessThanOrEqual(
      2 * (lossCi95 + dps.ci95) + 1e-6,
    );
  },
);

test.each(catalog.ids('builds'))('%s spends most of every fight using skills', (build) => {
  for (const encounter of ENCOUNTERS) {
    const { events } = replay({ build, encounter, seed: 1, iteration: 0, set: {} }, packs);
    let busy = 0;
    for (const event of events)
      if (event.kind === 'start' && event.actor === 0) busy += event.landsAt - event.time;
    expect(busy / events.at(-1)!.time, encounter).toBeGreaterThan(0.7);
  }
});

test('no file of the resolver or the mechanics names a support, item or skill of the pack', () => {
  const ids = (['supports', 'items', 'skills'] as const).flatMap((section) => catalog.ids(section));
  // The skill Dash is named for its form. The pattern finds `wide_sweep`, `wideSweep` and "Wide Sweep" alike.
  const names = ids.filter((id) => !FORMS.has(id)).map((id) => id.replaceAll('_', '[-_ ]?'));
  const naming = new RegExp(`\\b(${names.join('|')})\\b`, 'gi');
  expect("if (has('wide_sweep')) twinCleave()".match(naming)).toHaveLength(2);
  const sources = globSync('libs/{combat,mechanics}/src/**/*.ts');
  expect(sources).toContain('libs/mechanics/src/forms/sweep.ts');
  for (const file of sources) expect(readFileSync(file, 'utf8').match(naming), file).toBeNull();
});
