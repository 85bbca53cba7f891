import { loadCatalog, parsePack } from '@quintain/catalog';
import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import { cellDetail, fightRange, joinTallies } from '@quintain/simulation';
import { momentsOf, varianceOfMean } from '@quintain/statistics';
import { linkMatchup } from '@quintain/studies';
import { describe, expect, it } from 'vitest';
import { packOf, simulate } from '../studies/fixtures';

const strike = (physical, more) => ({ form: 'strike', time: '0.5s', damage: { physical }, ...more });
const BURN = { kind: 'damageOverTime', type: 'fire', duration: '3s' };

/** Every kind of draw, with chances that hang on earlier luck, in a fight whose end does too. */
const MELEE = packOf({
  resources: { rage: { max: 100, start: 0 } },
  tables: {
    swing: [
      { name: 'miss', chance: '30% - rage * 1%', lands: false },
      { name: 'glance', chance: '30%', damage: ['40%', '80%'] },
      { name: 'opening', chance: '20%' },
      { name: 'crit', chance: 'rage * 2%' },
    ],
    soak: [
      { name: 'block', chance: '20%', damage: ['10%', '60%'] },
      { name: 'resist', chance: '50% - rage * 1%', damage: ['20%', '50%'] },
    ],
  },
  statuses: { burn: { ...BURN, rate: '50%' }, glow: { ...BURN, amount: 5 } },
  skills: {
    swing: strike([20, '40 + rage'], {
      tables: ['swing', 'soak'],
      firstAfter: [0, '1s'],
      applies: [{ status: 'glow', on: 'crit' }],
      behaviors: [
        { kind: 'gain', on: 'hit', chance: '120% - rage * 3%', resource: 'rage', amount: 9 },
        { kind: 'gain', on: 'glance', resource: 'rage', amount: 1 },
      ],
    }),
    jab: strike([10, 50], {
      tags: ['attack'],
      cooldown: '1s',
      critChance: '140% * (1 - life.share) + 5%',
      applies: [
        { status: 'burn', chance: '40%' },
        { status: 'glow', on: 'crit' },
      ],
    }),
    mend: { form: 'heal', time: '0.5s', cooldown: '1s', heal: [10, 60], critChance: '30%' },
    call: { form: 'summon', time: '0.5s', cooldown: '60s', summon: { monster: 'wolf', count: 2 } },
    bite: strike([5, 25], { critChance: '20%' }),
  },
  monsters: { wolf: { archetype: 'brute', stats: { life: 60 }, skills: [{ skill: 'bite' }] } },
  builds: {
    monk: {
      stats: { life: 500, evasion: 400 },
      player: { latency: [0, '0.2s'], mistakes: '20%' },
      skills: ['call', 'mend', 'jab', 'swing'].map((skill) => ({ skill })),
    },
  },
  encounters: { yard: { duration: '12s', waves: [{ monsters: [{ build: 'monk', at: [1, 0] }] }] } },
});

const matchupOf = ({ files }) => linkMatchup(loadCatalog(parsePack(files)), 'monk', 'yard');

/** Each meter's sums, by its label, and those of the fight's last part. */
function luckOf(pack, fights) {
  const fight = new Fight(new ScenarioCompiler(matchupOf(pack).scenario).facts);
  const columns = new Map();
  for (let iteration = 0; iteration < fights; iteration++) {
    fight.run(1, iteration);
    const note = (label, sum) => {
      if (sum === 0) return;
      if (!columns.has(label)) columns.set(label, new Float64Array(fights));
      columns.get(label)[iteration] = sum;
    };
    for (const { label, sum, early } of fight.luck) {
      note(label, sum);
      note(`${label} late`, sum - early);
    }
  }
  return columns;
}

describe('the luck of a fight', () => {
  it('is metered for every kind of draw, on both sides, and averages 0', () => {
    const columns = luckOf(MELEE, 4000);
    const kinds = [
      ...['miss', 'glance', 'opening', 'crit'].map((row) => `swing/hit/table/swing/row/${row}`),
      'swing/hit/table/swing/range',
      'swing/hit/damage',
      'swing/first',
      'gain/rage/hit/0',
      'jab/hit/evasion',
      'jab/hit/crit',
      'jab/hit/applies/burn',
      'mend/hit/crit',
      'mend/hit/damage',
      'call/minion/bite/hit/crit',
      ...['stacks', 'left', 'strength', 'owed', 'size'].map((weight) => `/crit/glow/${weight}`),
      'swing/hit/table/swing/row/miss late',
      '/held/burn',
      '/latency',
      '/mistakes',
    ];
    expect([...columns.keys()]).toEqual(
      expect.arrayContaining(kinds.flatMap((kind) => [`party/0/${kind}`, `rival/${kind}`])),
    );
    // Nothing waits for its rows, so they count with the roll for damage.
    expect([...columns.keys()].filter((label) => label.includes('soak'))).toEqual([]);
    for (const [label, values] of columns) {
      const moments = momentsOf(values);
      expect(Math.abs(moments.mean), label).toBeLessThan(4 * Math.sqrt(varianceOfMean(moments)));
    }
  });

  it('is exactly 0 for a row that is certain, since a fit would take rounding error for luck', () => {
    const tables = { sure: [{ name: 'graze', chance: '100%', damage: '70%' }] };
    const pack = packOf({ tables, skills: { jab: strike([1.1, 33.3], { tables: ['sure'] }) } });
    expect([...luckOf(pack, 3).keys()]).toEqual(['party/0/jab/hit/damage', 'party/0/jab/hit/damage late']);
  });

  it('owes nothing to the fights that came before', () => {
    const tallyOf = (from, to) =>
      fightRange({ ...matchupOf(MELEE), seed: 1, detail: cellDetail('healing'), from, to });
    expect(joinTallies(tallyOf(0, 250), tallyOf(250, 500)).blocks).toEqual(tallyOf(0, 500).blocks);
  });

  it("is each member's own, for the ticks of a status that a passive applies", async () => {
    const pack = packOf({
      tables: { flare: [{ name: 'crit', chance: '50%', damage: '200%' }] },
      statuses: { burn: { ...BURN, rate: '100%', perCaster: true, tables: ['flare'] } },
      passives: { edge: { behaviors: [{ kind: 'payload', on: 'hit', status: 'burn' }] } },
      parties: { twins: { members: ['left', 'right'].map((name) => ({ name, build: 'monk' })) } },
    });
    const [alone, together] = [
      await simulate(pack, { iterations: 1000, provenance: false }),
      await simulate(pack, { build: 'twins', iterations: 1000, provenance: false }),
    ];
    // The root of 2, give or take 3%. On shared luck it would be 2.
    expect(together.dps.stdev / alone.dps.stdev).toBeLessThan(1.6);
  });

  it('is taken out of healing and damage taken, whose parts still add up', async () => {
    const result = await simulate(MELEE, { iterations: 1000, provenance: false });
    const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);
    for (const [series, rows, field] of [
      ['damageTaken', result.incoming, 'taken'],
      ['healing', result.heals, 'healing'],
      ['overhealing', result.heals, 'overhealing'],
    ]) {
      expect(result[series].mean).not.toBe(result[series].sampleMean);
      expect(total(rows, field)).toBeCloseTo(result[series].mean, 9);
    }
  });
});
