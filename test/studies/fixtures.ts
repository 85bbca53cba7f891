import { packVersion } from '@quintain/catalog';
import { parseRequest, WORK_SCHEMAS } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { runStudy, runSweep } from '@quintain/runtime';

/** Twenty jabs of 50 in ten seconds: 100 DPS, with no chance in it. */
const STEADY = {
  skills: { jab: { form: 'strike', tags: ['attack'], time: '0.5s', damage: { physical: 50 } } },
  passives: { edge: { modifiers: [{ stat: 'damage', more: '0%' }] } },
  monsters: { straw: { archetype: 'dummy' } },
  encounters: { yard: { duration: '10s', waves: [{ monsters: [{ monster: 'straw', at: [1, 0] }] }] } },
  builds: { monk: { skills: [{ skill: 'jab' }], passives: ['edge'] } },
};

/** Jabs of 50 on average, a fifth of them worth 150%: 110 DPS. */
export const NOISY = {
  skills: { jab: { ...STEADY.skills.jab, damage: { physical: [0, 100] }, critChance: '20%' } },
};

export const EDGE = 'passives.edge.modifiers.0.more';
export const MONK = { build: 'monk', encounter: 'yard' };

export const more = (value) => ({ modifiers: [{ stat: 'damage', more: value }] });

/** The steady pack, with each layer's entries laid over it. */
export function packOf(...layers) {
  const pack = { ...STEADY };
  for (const [section, entries] of layers.flatMap(Object.entries))
    pack[section] = { ...pack[section], ...entries };
  const files = { 'pack.json': JSON.stringify(pack) };
  return { version: packVersion(files), files };
}

export const requestOf = (kind, request) => parseRequest(WORK_SCHEMAS[kind].request, request);

export async function study(kind, request, packs, options = {}) {
  const result = await runStudy(kind, requestOf(kind, request), packs, { threads: 1, ...options });
  return WORK_SCHEMAS[kind].result.parse(result);
}

export const simulate = (content, request = {}) => study('simulation', { ...MONK, ...request }, { content });

export const sweep = async (content, request, options = {}) =>
  runSweep(requestOf('sweep', request), { content }, { threads: 1, ...options });

export const bytesOf = (result) => JSON.stringify({ ...result, timing: undefined });

export async function refusalOf(work) {
  const outcome = await work.catch((error) => error);
  if (outcome instanceof Refusal) return outcome.diagnostics[0];
  throw outcome instanceof Error ? outcome : new Error('It was not refused.');
}
