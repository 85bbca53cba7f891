import {
  DAMAGE_TYPES,
  RESOURCES,
  STAT_NAMES,
  STATS,
  VERB_TYPES,
  type ResistType,
  type Stat,
} from '@quintain/model';
import type { ActorCompiler } from '../actor-compiler';
import { actorStat, baseOf } from '../facts/actor-facts';
import { ActiveRows } from '../rows';
import { atMost, held, plainStat, sum, type Working } from './formula';

const DEFENSES = STAT_NAMES.filter((stat) => STATS[stat].domain === 'defense');

/** The pools, and every other stat that the build or a row moves from its default. */
export function actorStats(actor: ActorCompiler, stacks: Int32Array): Working[] {
  const { modifiers } = new ActiveRows(actor.rows(), stacks);
  const { maxResist } = actor.definitions.knobs;

  const plain = (stat: Stat, type?: ResistType): Working =>
    plainStat(modifiers, stat, baseOf(actor.stats, stat, type), type);
  const ifMoved = (stat: Stat, type?: ResistType): Working[] => {
    const found = plain(stat, type);
    return found.rows.length > 0 || baseOf(actor.stats, stat, type) !== STATS[stat].base ? [found] : [];
  };
  const resist = (type: ResistType, index: number): Working[] => {
    const physical =
      index < DAMAGE_TYPES.length ? 0 : actorStat(modifiers, actor.stats, 'resist', 'physical');
    const capped = physical + actorStat(modifiers, actor.stats, 'resist', type) > maxResist;
    return ifMoved('resist', type).map((found) => {
      const total = sum(found.formula, physical === 0 ? '' : `${held('resist', physical)} physical`);
      const formula = atMost(`${held('resist', maxResist)} maxResist`, capped, total);
      return { ...found, value: actor.defense.get(stacks).resist[index]!, formula };
    });
  };

  return [
    ...RESOURCES.flatMap((resource) => [plain(resource), ...ifMoved(`${resource}Regen`)]),
    ...DEFENSES.flatMap((stat) => {
      if (stat === 'resist') return [...DAMAGE_TYPES, ...VERB_TYPES].flatMap(resist);
      return STATS[stat].types ? DAMAGE_TYPES.flatMap((type) => ifMoved(stat, type)) : ifMoved(stat);
    }),
  ];
}
