import { chooseEntry, Fight, targetOf } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { link } from './arena';
import { randomGame } from './random-games';

const RUNS = {
  seed: Number(process.env.PROPERTY_SEED ?? 20_270_104),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 40),
  endOnFailure: true,
};
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
const factsOf = (pack) => new ScenarioCompiler(link(pack).scenario).facts;

function recorded(facts) {
  const events: any[] = [];
  return { events, fight: new Fight(facts, { totals: true, record: (event) => events.push(event) }) };
}

test('every fight of a game ends, its books add up, and the dead do nothing', () => {
  fc.assert(
    fc.property(randomGame, (pack) => {
      const { fight, events } = recorded(factsOf(pack));
      const { dps, damageTaken, healing } = fight.run(1, 0);
      const totals = fight.takeTotals();
      JSON.stringify(totals, (key, value) => {
        if (typeof value === 'number') expect(value, key).toSatisfy(Number.isFinite);
        return value;
      });
      expect(sum(totals.breakdown, 'dps')).toBeCloseTo(dps, 6);
      expect(sum(totals.incoming, 'taken')).toBeCloseTo(damageTaken, 6);
      expect(sum(totals.heals, 'healing')).toBeCloseTo(healing, 6);

      const gone = new Set();
      const wrong = events.filter(({ kind, time, actor, target }, index) => {
        if (kind === 'death' || kind === 'leave') gone.add(actor);
        const subject = kind === 'start' ? actor : ['hit', 'tick', 'heal', 'gain'].includes(kind) && target;
        return gone.has(subject) || time < (events[index - 1]?.time ?? 0);
      });
      expect(wrong).toEqual([]);
    }),
    RUNS,
  );
});

test('a pool ends with its start, plus its gains, less its spending', () => {
  fc.assert(
    fc.property(randomGame, (pack) => {
      const { fight, events } = recorded(factsOf(pack));
      const { diedAt } = fight.run(1, 0);
      const totals = fight.takeTotals();
      const enemies = new Set(events.filter(({ side }) => side === 'monsters').map(({ actor }) => actor));
      diedAt.forEach((time, member) => {
        // No modifier of a random game changes the size of this pool.
        const isIt = (row) => row.resource === 'mana' && (row.member ?? row.target) === member;
        const byEnemies = events.filter((event) => isIt(event) && enemies.has(event.actor));
        const change =
          sum(totals.gains.filter(isIt), 'gained') -
          sum(totals.resources.filter(isIt), 'spent') +
          sum(byEnemies, 'amount');
        const { value } = (fight as any).party[member].pools[1];
        expect(100 + change, `died at ${time}`).toBeCloseTo(value, 6);
      });
    }),
    RUNS,
  );
});

test('a fight of a game does not depend on those before it, or on what is collected', () => {
  fc.assert(
    fc.property(randomGame, (pack) => {
      const [fresh, used] = [recorded(factsOf(pack)), recorded(factsOf(pack))];
      for (const iteration of [0, 1, 2]) used.fight.run(9, iteration);
      used.fight.takeTotals();
      used.events.length = 0;
      // The count of events is only a budget of work.
      const resultOf = (fight) => ({ ...fight.run(1, 5), events: 0 });
      const expected = resultOf(fresh.fight);
      expect(resultOf(used.fight)).toEqual(expected);
      expect([used.events, used.fight.takeTotals()]).toEqual([fresh.events, fresh.fight.takeTotals()]);
      expect(resultOf(new Fight(factsOf(pack), {}))).toEqual(expected);
    }),
    RUNS,
  );
});

test("a fight's luck has the same last digits, whether its facts are remembered or built each time", () => {
  const ids = Array.from({ length: 8 }, (_, index) => `edge${index}`);
  const adding = (flat, fields) => ({
    kind: 'modifier',
    modifiers: [{ stat: 'critChance', flat }],
    ...fields,
  });
  const stacking = ids.map((id, index) => [
    id,
    adding(`0.${index + 1}3%`, { stacking: 'independent', duration: `${9 + 2.1 * index}s` }),
  ]);
  const pack = {
    balance: { caps: { statusPayloads: 8 } },
    tables: { swing: [{ name: 'crit', chance: 'critChance' }] },
    // It is over before the next jab, which then has the same odds as the last.
    statuses: { ...Object.fromEntries(stacking), blink: adding('1%', { duration: '0.1s' }) },
    skills: {
      jab: {
        form: 'strike',
        damage: { physical: [50, 151] },
        tables: ['swing'],
        applies: [{ status: 'blink', to: 'self', chance: '50%' }],
      },
      chant: {
        form: 'buff',
        lane: 'voice',
        time: '0.05s',
        cooldown: '4s',
        applies: ids.map((status) => ({ status, chance: '60%', stacks: 3 })),
      },
    },
    encounters: { yard: { duration: '60s', waves: [{ monsters: [{ monster: 'post', at: [1, 0] }] }] } },
    builds: { hero: { skills: [{ skill: 'jab' }, { skill: 'chant' }] } },
  };
  const luckOf = (fight) =>
    Array.from({ length: 20 }, (_, iteration) => {
      fight.run(1, iteration);
      return Object.fromEntries(fight.luck.map(({ label, sum: luck }) => [label, luck]));
    });
  const used = new Fight(factsOf(pack));
  for (let iteration = 0; iteration < 1500; iteration++) used.run(2, iteration);
  expect(luckOf(used)).toEqual(luckOf(new Fight(factsOf(pack))));
});

test('no lane sleeps past a poll while it could use a skill', () => {
  let looks = 0;
  fc.assert(
    fc.property(randomGame, (pack) => {
      const fight = new Fight(factsOf(pack), {});
      const { arena } = fight as any;
      const overslept: string[] = [];
      const look = () => {
        for (const actor of [...arena.party.living, ...arena.monsters.living]) {
          // A healer holds some skills back on purpose.
          for (
            let lane = actor.main;
            lane !== null && pack.monsters[actor.facts.id]?.archetype !== 'healer';
            lane = lane.next
          ) {
            if (!lane.isWaiting || lane.at <= arena.now + arena.facts.pollTime + 2) continue;
            looks++;
            const entry = chooseEntry(lane, targetOf(actor));
            if (entry !== null)
              overslept.push(`${actor.order} could use ${entry.slot.facts.id} at ${arena.now}`);
          }
        }
      };
      const sample = (instant) => {
        for (let time = arena.now; time < instant - 1 && arena.outcome === null; time += 100_000) {
          if (time > arena.now) Object.assign(arena, { now: time, instantEnd: time + 0.48 });
          look();
        }
        return instant;
      };
      arena.samplers.push({ sample });
      fight.run(1, 0);
      expect(overslept.slice(0, 1)).toEqual([]);
    }),
    RUNS,
  );
  expect(looks).toBeGreaterThan(1000);
});
