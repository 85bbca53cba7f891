import { ENGINE_VERSION, type Scenario } from '@quintain/model';
import { hash } from 'node:crypto';
import stringify from 'safe-stable-stringify';
import type { Keyed, FightRange } from './ranges';

/** The same for equal JSON, whatever the order of its keys. */
export function hashOf(value: object): string {
  return hash('sha256', stringify(value)).slice(0, 32);
}

const partHashes = new WeakMap<object, string>();

function hashOfPart(part: object): string {
  if (!partHashes.has(part)) partHashes.set(part, hashOf(part));
  return partHashes.get(part)!;
}

/** A study's scenarios share most of their parts, so each part is hashed once. */
export function keyed(scenario: Scenario): Keyed {
  const { skills, statuses, spells, party, monsters, encounter, ...rest } = scenario;
  const definitions = [skills, statuses, spells].map((named) =>
    named.map(({ id, definition }) => [id, hashOfPart(definition)]),
  );
  const parts = [party, monsters, encounter.waves].map(hashOfPart);
  return { scenario, scenarioKey: hashOf([rest, definitions, parts, { ...encounter, waves: null }]) };
}

/** Names the tally of a scenario's first `iterations` fights. */
export function reuseKey(
  range: Pick<FightRange, 'scenarioKey' | 'seed' | 'detail'>,
  iterations: number,
): string {
  return hashOf([ENGINE_VERSION, range.scenarioKey, range.seed, range.detail, iterations]);
}
