import { defaulted, LIMITS, of, optional, required, WINDOW_KINDS } from '@quintain/model';
import type { Encounter, FieldsOf, MonsterGroup, Wave, Window } from '@quintain/model';
import { quote } from '../syntax/nodes';
import { extendsField } from './actors';
import { checked, type Fault } from './checks';
import { idsOf, listOf, PRESENTATION_FIELDS } from './shared';

export const START = of.either(
  of.time(),
  of.strict(
    of.record({
      monster: required(of.reference('monsters'), 'The kind of monster to watch.'),
      lifeBelow: required(of.portion(), 'It starts once, when such a monster first has less of its life.'),
    }),
  ),
);

const GROUP_FIELDS: FieldsOf<MonsterGroup> = {
  monster: optional(of.reference('monsters'), 'What spawns. Give this or `build`.'),
  build: optional(
    { kind: 'reference', section: 'builds', orParty: true },
    'A build or a party that fights as a rival.',
  ),
  at: required(of.position(), 'Where.'),
  count: defaulted(of.count({ min: 0, limit: { min: 1, max: LIMITS.monsters } }), 1, 'How many.'),
  scatter: defaulted(
    of.distance({ min: 0, limit: { max: LIMITS.coordinateSubunits } }),
    0,
    'Each is placed at random within this distance.',
  ),
  priority: defaulted(of.count({}), 0, 'The party targets the highest priority first.'),
};

const GROUP = checked<MonsterGroup>(of.closelySpelled(of.record(GROUP_FIELDS)), ({ monster, build }) =>
  (monster === undefined) === (build === undefined)
    ? { field: 'monster', message: 'A group needs exactly one of `monster` and `build`.' }
    : undefined,
);

const WAVE_FIELDS: FieldsOf<Wave> = {
  start: optional(
    START,
    'Without it, the first wave comes at 0 and a later one when all before it are dead.',
  ),
  affixes: idsOf('affixes', 'On every monster of the wave.'),
  monsters: required(of.list(GROUP, { limit: { min: 1 } }), 'Groups of monsters.'),
};

const WINDOW_FIELDS: FieldsOf<Window> = {
  kind: required(of.choice(WINDOW_KINDS), 'Monsters cannot be targeted, or the party must move.'),
  start: required(START, 'When it first opens.'),
  duration: required(of.time(), 'How long it stays open.'),
  every: optional(of.period(), 'The time from one opening to the next.'),
};

const ENCOUNTER_FIELDS: FieldsOf<Encounter> = {
  duration: required(
    of.time({
      min: 0,
      limit: { min: LIMITS.shortestFightMicroseconds, max: LIMITS.longestFightMicroseconds },
    }),
    'The fight times out after this.',
  ),
  durationSpread: defaulted(
    of.percent({ min: 0, limit: { max: LIMITS.durationSpreadBasisPoints } }),
    '0%',
    'Varies the duration evenly by this share either way.',
  ),
  waves: listOf(of.record(WAVE_FIELDS), 'The monsters. There must be at least one.'),
  windows: listOf(of.closelySpelled(of.record(WINDOW_FIELDS)), 'Times at which the party cannot attack.'),
  partyAffixes: idsOf('affixes', 'On every party member, as from a shrine or a curse.'),
};

function checkHeadcount({ waves }: Encounter): Fault | undefined {
  const sizes = waves.map((wave) => wave.monsters.reduce((sum, group) => sum + group.count, 0));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const code = 'limit-exceeded';
  if (total < 1 || total > LIMITS.monsters) {
    return {
      field: 'waves',
      code,
      message: `There are ${total} monsters. The limit is 1 to ${LIMITS.monsters}.`,
    };
  }
  const spawningAt = new Map<number, number>();
  for (const [index, { start = index === 0 ? 0 : undefined }] of waves.entries()) {
    const together = sizes[index]! + (typeof start === 'number' ? (spawningAt.get(start) ?? 0) : 0);
    if (typeof start === 'number') spawningAt.set(start, together);
    if (together > LIMITS.livingMonsters) {
      const message = `${together} monsters would be alive at once. The limit is ${LIMITS.livingMonsters}.`;
      return { field: `waves.${index}`, code, message };
    }
  }
  return undefined;
}

function checkWatchedMonsters(encounter: Encounter): Fault | undefined {
  const spawned = new Set(encounter.waves.flatMap((wave) => wave.monsters.map((group) => group.monster)));
  for (const field of ['waves', 'windows'] as const) {
    for (const [index, { start }] of encounter[field].entries()) {
      if (typeof start !== 'object' || spawned.has(start.monster)) continue;
      const message = `This never starts, because no wave has the monster ${quote(start.monster)}.`;
      return { field: `${field}.${index}.start.monster`, code: 'no-effect', severity: 'warning', message };
    }
  }
  return undefined;
}

export const ENCOUNTER = checked(
  of.record({ extends: extendsField('encounters'), ...ENCOUNTER_FIELDS, ...PRESENTATION_FIELDS }),
  checkHeadcount,
  checkWatchedMonsters,
);
