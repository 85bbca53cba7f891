import { loadCatalog, parsePack } from '@quintain/catalog';
import { Fight } from '@quintain/combat';
import { linkScenario, ScenarioCompiler } from '@quintain/compiler';
import type { FightEvent } from '@quintain/model';
import { expect } from 'vitest';
import { parse } from 'yaml';

/** Six jabs of 50 in twelve seconds, at a post one unit east. A test's entries are laid over these. */
const BASE = parse(`
skills: { jab: { form: strike, tags: [attack], time: 2s, damage: { physical: 50 } } }
passives: { knack: {} }
monsters: { post: { archetype: dummy } }
encounters: { yard: { duration: 12s, waves: [{ monsters: [{ monster: post, at: [1, 0] }] }] } }
builds: { hero: { skills: [{ skill: jab }], passives: [knack] } }`);

export function catalogOf(changes) {
  const pack = structuredClone(BASE);
  for (const [section, entries] of Object.entries<any>(
    (typeof changes === 'string' ? parse(changes) : changes) ?? {},
  )) {
    pack[section] = Array.isArray(entries) ? entries : { ...pack[section], ...entries };
  }
  return loadCatalog(parsePack({ 'pack.json': JSON.stringify(pack) }));
}

export function link(changes) {
  const catalog = catalogOf(changes);
  return linkScenario(catalog, {
    build: catalog.defines('parties', 'band') ? 'band' : 'hero',
    encounter: 'yard',
  });
}

/** One recorded fight. */
export function play(changes, iteration = 0) {
  const events: FightEvent[] = [];
  const fight = new Fight(new ScenarioCompiler(link(changes).scenario).facts, {
    totals: true,
    record: (event) => events.push(event),
  });
  const { dps, seconds, damageTaken, outcome } = fight.run(1, iteration);
  const totals = fight.takeTotals();
  const of = (kind, actor?): any[] =>
    events.filter((e: any) => e.kind === kind && (actor === undefined || e.actor === actor));
  return {
    dealt: dps * seconds,
    taken: damageTaken * seconds,
    seconds,
    outcome,
    ...totals.counts,
    totals,
    events,
    of,
  };
}

export function check(changes, expected, iteration = 0) {
  const fight = play(changes, iteration);
  const near = (value) => (typeof value === 'number' ? expect.closeTo(value, 6) : value);
  expect(fight).toMatchObject(
    Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value)])),
  );
}

/** The damage dealt in each of many fights. */
export function sample(changes, fights) {
  const fight = new Fight(new ScenarioCompiler(link(changes).scenario).facts);
  return Array.from({ length: fights }, (_, iteration) => {
    const { dps, seconds } = fight.run(1, iteration);
    return dps * seconds;
  });
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

// Pieces of packs, each a whole line of YAML.
export const jab = (fields, others = '') => `\nskills: { jab: { time: 2s, ${fields} }, ${others} }`;
export const knack = (fields) => `\npassives: { knack: { ${fields} } }`;
export const post = (fields) => `\nmonsters: { post: { archetype: dummy, ${fields} } }`;
export const hero = (fields) => `\nbuilds: { hero: { passives: [knack], ${fields} } }`;
export const yard = (fields) => `\nencounters: { yard: { duration: 12s, ${fields} } }`;
export const posts = (...places) =>
  yard(`waves: [{ monsters: [${places.map((at) => `{ monster: post, at: [${at}] }`).join()}] }]`);

/** Matches a value whose numbers may differ in their last digits. */
export function nearly(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? expect.closeTo(value, 4) : value;
  if (Array.isArray(value)) return value.map(nearly);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, nearly(inner)]));
}
