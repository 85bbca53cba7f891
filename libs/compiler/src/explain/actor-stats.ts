import {
  DAMAGE_TYPES,
  RESOURCES,
  SECOND,
  STATS,
  typeMask,
  UNIT,
  VERB_TYPES,
  type ResistType,
  type Stat,
} from '@quintain/model';
import type { ActorCompiler } from '../actor-compiler';
import { actorStat, baseOf } from '../facts/actor-facts';
import { ActiveRows } from '../rows';
import { atMost, held, rowsOf, statFormula, sum, working, type Working } from './formula';

/** The pools, and every other stat that the build or a row moves from its default. */
export function actorStats(actor: ActorCompiler, stacks: Int32Array): Working[] {
  const { modifiers } = new ActiveRows(actor.rows(), stacks);
  const { maxResist } = actor.definitions.knobs;
  const vitals = actor.vitals.get(stacks);
  const defense = actor.defense.get(stacks);

  const plain = (stat: Stat, value: number, type?: ResistType): Working => {
    const types = type && typeMask(type);
    const unit = STATS[stat].unit === 'percent' ? 'share' : 'number';
    const formula = statFormula(modifiers, stat, baseOf(actor.stats, stat, type), types);
    return working(type ? [stat, type] : stat, unit, value, formula, rowsOf(modifiers, stat, types));
  };
  const ifMoved = (stat: Stat, value: number, type?: ResistType): Working[] => {
    const found = plain(stat, value, type);
    return found.rows.length > 0 || baseOf(actor.stats, stat, type) !== STATS[stat].base ? [found] : [];
  };
  const resist = (type: ResistType, index: number): Working[] => {
    const physical =
      index < DAMAGE_TYPES.length ? 0 : actorStat(modifiers, actor.stats, 'resist', 'physical');
    const capped = physical + actorStat(modifiers, actor.stats, 'resist', type) > maxResist;
    return ifMoved('resist', defense.resist[index]!, type).map((found) => {
      const total = sum(found.formula, physical === 0 ? '' : `${held('resist', physical)} physical`);
      return { ...found, formula: atMost(`${held('resist', maxResist)} maxResist`, capped, total) };
    });
  };

  return [
    ...RESOURCES.flatMap((resource) => [
      plain(resource, vitals[resource].max),
      ...ifMoved(`${resource}Regen`, vitals[resource].regenPerSecond),
    ]),
    ...ifMoved('armor', defense.armor),
    ...ifMoved('evasion', defense.evasion),
    ...ifMoved('moveSpeed', (defense.subunitsPerMicrosecond * SECOND) / UNIT),
    ...[...DAMAGE_TYPES, ...VERB_TYPES].flatMap(resist),
    ...DAMAGE_TYPES.flatMap((type, index) => ifMoved('damageTaken', defense.damageTaken[index]!, type)),
    ...ifMoved('threat', defense.threat),
    ...ifMoved('statusResist', defense.statusResist),
  ];
}
