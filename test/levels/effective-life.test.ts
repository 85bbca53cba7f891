import { loadCatalog, parsePack } from '@quintain/catalog';
import { explain } from '@quintain/compiler';
import { explanationSchema } from '@quintain/contracts';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folderWith, quintain } from '../cli/quintain';
import { packOf, simulate } from '../studies/fixtures';

/** An ogre that smashes once a second, at a monk who only stands there. */
function arena({ smash = {}, stats = {}, monk = {}, ...sections }: any, duration = '10s') {
  return packOf(
    {
      skills: { smash: { form: 'strike', time: '1s', damage: { physical: 100 }, ...smash } },
      monsters: { ogre: { archetype: 'brute', stats: { life: 1e9 }, skills: [{ skill: 'smash' }] } },
      encounters: { yard: { duration, waves: [{ monsters: [{ monster: 'ogre', at: [1, 0] }] }] } },
      builds: { monk: { stats: { life: 1000, ...stats }, skills: [{ skill: 'jab' }], ...monk } },
    },
    sections,
  );
}

function lifeIn({ files }, request = {}) {
  const explanation = explain(
    { build: 'monk', against: 'ogre', with: [], ...request },
    loadCatalog(parsePack(files)),
  );
  return explanationSchema.parse(explanation).members[0].effectiveLife;
}

const near = (figures) =>
  Object.fromEntries(
    Object.entries<number>(figures).map(([name, value]) => [name, expect.closeTo(value, 6)]),
  );

const TABLED = {
  damageTypes: { physical: { reduction: 'target.armor / (target.armor + 300)' } },
  tables: {
    swing: [
      { name: 'dodge', chance: '20%', lands: false },
      { name: 'block', chance: '30%', damage: ['40%', '60%'] },
      { name: 'crit', chance: '70%', damage: '200%' },
    ],
  },
  smash: { tables: ['swing'] },
  stats: { armor: 100 },
};

it('is life itself with no defense', () => {
  expect(lifeIn(arena({})).hits).toMatchObject([
    { skill: 'smash', raw: 100, taken: 100, hitsToDie: 10, effectiveLife: 1000, killsAtOnce: false },
  ]);
});

it('weighs the rows of a table, cut off at 100%, after a reduction', () => {
  // 75 gets through, times 0.3 x 0.5 + 0.5 x 2.
  expect(lifeIn(arena(TABLED)).hits).toMatchObject([
    {
      ...near({ plain: 75, taken: 86.25, largest: 150, effectiveLife: (1000 * 100) / 86.25 }),
      rolls: [0.2, 0.3, 0.5].map((chance) => near({ chance })),
    },
  ]);
});

const WARDED = {
  resources: { barrier: { max: 200, absorbs: true } },
  statuses: {
    fireproof: { kind: 'ward', type: 'fire', amount: 10_000, duration: 'forever' },
    stone: {
      kind: 'modifier',
      duration: 'forever',
      stacking: 'stack',
      maxStacks: 3,
      modifiers: [{ stat: 'damageTaken', increased: '-25%' }],
    },
  },
  smash: { damage: { physical: 100, fire: 50 } },
  monk: { startsWith: ['fireproof'] },
};

it('counts an absorbing pool, and a ward only for what it can take', async () => {
  const pack = arena(WARDED, '60s');
  expect(lifeIn(pack)).toMatchObject({
    reserves: [{ name: 'fireproof' }, { name: 'barrier', amount: 200 }, { name: 'life', amount: 1000 }],
    hits: [near({ hitsToDie: 12, effectiveLife: 1800 })],
  });
  expect((await simulate(pack, { iterations: 2, provenance: false })).duration.mean).toBe(12);
  expect(lifeIn(pack, { with: ['stone=2'] }).hits).toMatchObject([near({ hitsToDie: 24 })]);
});

it('says when one crit can kill, and when nothing can', () => {
  const smash = { damage: { physical: [100, 700] }, critChance: '1%', critMultiplier: '150%' };
  expect(lifeIn(arena({ smash })).hits).toMatchObject([{ largest: 1050, killsAtOnce: true }]);
  const immune = {
    passives: { edge: { modifiers: [{ stat: 'damageTaken', more: '-100%' }] } },
    monk: { passives: ['edge'] },
  };
  expect(lifeIn(arena(immune)).hits).toMatchObject([{ effectiveLife: null, killsAtOnce: false }]);
});

it('has the mean hit of simulated fights, whatever the defenses', async () => {
  const percentage = (max) => fc.integer({ min: 0, max }).map((points) => `${points}%`);
  const amount = fc.integer({ min: 0, max: 400 });
  const layers = fc.record({
    base: fc.constantFrom({}, TABLED, {
      damageTypes: { physical: { reduction: 'if(crit, 50%, 20 / (20 + raw))' } },
    }),
    smash: fc.record({
      damage: fc.record({ physical: amount.map((span) => [10, 10 + span]), fire: amount }),
      critChance: percentage(100),
    }),
    stats: fc.record({ armor: amount, evasion: amount, resist: fc.record({ fire: percentage(75) }) }),
  });
  const agrees = async ({ base, smash, stats }) => {
    const pack = arena(
      { ...base, smash: { ...base.smash, ...smash }, stats: { ...stats, life: 1e9 } },
      '50s',
    );
    const { damageTaken } = await simulate(pack, { iterations: 100, provenance: false });
    expect(Math.abs(lifeIn(pack).hits[0].taken - damageTaken.mean)).toBeLessThanOrEqual(
      2 * damageTaken.ci95 + 1e-6,
    );
  };
  await fc.assert(fc.asyncProperty(layers, agrees), { seed: 16, numRuns: 25 });
});

it('foretells the time to die, within the last hit', async () => {
  const pack = arena({ ...TABLED, stats: { armor: 100, life: 5000 } }, '200s');
  const { duration } = await simulate(pack, { iterations: 1000, provenance: false });
  expect(duration.mean - lifeIn(pack).hits[0].hitsToDie).toSatisfy((over: number) => over > 0 && over < 1.5);
});

it('is printed for --against, which may name a build, and refuses a wrong name', async () => {
  const content = folderWith(arena(TABLED).files);
  const against = (id) => quintain('explain', '--content', content, '--build', 'monk', '--against', id);
  expect((await against('ogre')).stdout).toMatch(/smash +1,159 +11\.6 .*20\.0% dodge/);
  expect((await against('monk')).stdout).toMatch(/jab +1,333 /);
  expect(await against('oger')).toMatchObject({ status: 2, stderr: expect.stringContaining('ogre') });
});
