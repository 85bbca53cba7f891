import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import { Refusal, type FightEvent } from '@quintain/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { link } from './arena';
import { randomPack } from './random-packs';

const RUNS = { seed: 20_270_103, numRuns: Number(process.env.PROPERTY_RUNS ?? 300), endOnFailure: true };
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Skips the few packs that go over a cap. */
function scenarioOf(pack) {
  try {
    return link(pack).scenario;
  } catch (error) {
    fc.pre(!(error instanceof Refusal && error.diagnostics.some(({ code }) => code === 'cap-exceeded')));
    throw error;
  }
}

function numbersIn(value): number[] {
  if (typeof value === 'number') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}

test('every fight ends with finite figures, and its books agree with what the targets lost', () => {
  fc.assert(
    fc.property(randomPack, (pack) => {
      const scenario = scenarioOf(pack);
      const events: FightEvent[] = [];
      const fight = new Fight(new ScenarioCompiler(scenario).facts, {
        totals: true,
        record: (event) => events.push(event),
      });
      const summary = fight.run(1, 0);
      const totals = fight.takeTotals();
      expect(
        numbersIn([{ ...summary, diedAt: [] }, totals]).filter(
          (value) => !(value >= -1e-6 && value < Infinity),
        ),
      ).toEqual([]);
      expect(numbersIn(events).filter(Number.isNaN)).toEqual([]);
      expect(events.map(({ time }) => time)).toEqual(
        events.map(({ time }) => time).toSorted((a, b) => a - b),
      );

      const inParty = (actor) => actor < scenario.party.length;
      const blows = events.filter((event) => event.kind === 'hit' || event.kind === 'tick');
      const dealt = sum(
        blows.filter(({ actor, target }) => inParty(actor) && !inParty(target)).map(({ amount }) => amount),
      );
      const dps = expect.closeTo(dealt / summary.seconds, 6);
      expect(summary.dps).toEqual(dps);
      expect(sum(totals.breakdown.map((row) => row.dps))).toEqual(dps);
      expect(sum(totals.targets.map((target) => target.dps))).toEqual(dps);
      expect(sum(totals.timeline.damage) / summary.seconds).toEqual(dps);
      const taken = sum(blows.filter(({ target }) => inParty(target)).map(({ amount }) => amount));
      expect(summary.damageTaken * summary.seconds).toBeCloseTo(taken, 6);

      const dead = new Set();
      for (const event of events) {
        if (event.kind === 'death') dead.add(event.actor);
        if (event.kind === 'hit' || event.kind === 'tick') expect(dead.has(event.target)).toBe(false);
        if (event.kind === 'start') expect(dead.has(event.actor)).toBe(false);
      }
    }),
    RUNS,
  );
});

test('with nothing to restore life, a monster loses exactly what it is dealt', () => {
  const withoutHealing = (pack) =>
    JSON.parse(JSON.stringify(pack), (key, value) => {
      if (key === 'lifeRegen' || key === 'cost') return undefined;
      return value === 'leech'
        ? 'critChance'
        : key === 'stat' && value === 'life'
          ? 'armor'
          : value === 'bloodPrice'
            ? 'steadyHand'
            : value;
    });
  fc.assert(
    fc.property(randomPack, (pack) => {
      const scenario = scenarioOf(withoutHealing(pack));
      const life = new Map();
      const record = (event) => {
        if (event.kind === 'spawn' && event.monster !== null) life.set(event.actor, event.life);
        if (!('target' in event) || !life.has(event.target) || !('amount' in event)) return;
        const change = event.kind === 'heal' ? event.amount : event.absorbed - event.amount;
        expect(event.life).toBeCloseTo(life.get(event.target) + change, 6);
        life.set(event.target, event.life);
      };
      new Fight(new ScenarioCompiler(scenario).facts, { record }).run(1, 0);
    }),
    RUNS,
  );
});

test('a fight does not depend on those before it, on a recorder, or on a trip through JSON', () => {
  fc.assert(
    fc.property(randomPack, (pack) => {
      const scenario = scenarioOf(pack);
      const used = new Fight(new ScenarioCompiler(scenario).facts);
      for (const iteration of [0, 1, 2]) used.run(9, iteration);
      used.takeTotals();
      const fresh = new Fight(new ScenarioCompiler(JSON.parse(JSON.stringify(scenario))).facts, {
        totals: true,
        record: () => {},
      });
      expect([used.run(1, 5), used.takeTotals()]).toEqual([fresh.run(1, 5), fresh.takeTotals()]);
    }),
    RUNS,
  );
});

test('a source that is said to reach nothing changes nothing', () => {
  let idleSources = 0;
  fc.assert(
    fc.property(randomPack, (pack) => {
      const scenario = scenarioOf(pack);
      const { members, warnings } = link(pack);
      const idle = warnings.filter(({ code }) => code === 'no-effect');
      const compiler = new ScenarioCompiler(scenario);
      const fight = new Fight(compiler.facts);
      const before = { ...fight.run(1, 0), events: 0 };
      scenario.party.forEach(({ sources }, member) => {
        const owner = `builds.${members[member]!.split('#')[0]}.`;
        for (const { id } of sources) {
          if (!idle.some(({ path, message }) => path.startsWith(owner) && message.startsWith(`${id} `)))
            continue;
          compiler.unequip(member, id);
          idleSources++;
        }
      });
      expect({ ...fight.run(1, 0), events: 0 }).toEqual(before);
    }),
    RUNS,
  );
  expect(idleSources).toBeGreaterThan(0);
});
