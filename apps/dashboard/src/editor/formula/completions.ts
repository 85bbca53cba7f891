import { FORMULA_FUNCTIONS, FORMULA_NAMES, isWithinScope, SUBJECTS } from '@quintain/model';
import type { FixedName, FormulaScope, Ruleset } from '@quintain/model';
import type { DraftPack } from '../draft/draft-pack';
import { plainProse } from '../../ui/prose';

interface Option {
  readonly label: string;
  readonly detail: string;
  /** What is typed for it, if not its label. */
  readonly apply?: string;
}

export interface Completions {
  /** Where the word being typed starts. */
  readonly from: number;
  readonly options: readonly Option[];
  /** Only these can follow, so they are offered before a letter is typed. */
  readonly isExpected?: boolean;
}

interface Name extends Option {
  readonly scope: FormulaScope;
  readonly ofActor?: boolean;
}

/** These scale a skill's own amounts, and have no one value. */
const ONLY_SCALING = new Set(['damage', 'healingDone', 'duration', 'cost', 'cooldown']);

function namesOf(ruleset: Ruleset): Name[] {
  const stats = [...ruleset.stats].flatMap(([id, kind]): Name[] => {
    if (ONLY_SCALING.has(id)) return [];
    const ofActor = kind.owner === 'actor';
    const stat = { detail: kind.doc, scope: ofActor ? 'stats' : 'skill', ofActor } as const;
    if (ruleset.resources.includes(id)) {
      return [
        { ...stat, label: id, detail: 'What is in the pool now.', scope: 'actor' },
        { ...stat, label: `${id}.max` },
        { ...stat, label: `${id}.share`, detail: 'How full the pool is.', scope: 'actor' },
      ];
    }
    const types = ruleset.typesOf(kind)?.filter((type) => type !== 'elemental');
    return (types?.map((type) => `${id}.${type}`) ?? [id]).map((label) => ({ ...stat, label }));
  });
  const fixed = Object.entries(FORMULA_NAMES).map(([label, { doc, takes, ...name }]) => ({
    ...name,
    label,
    detail: doc,
    apply: takes && `${label}(`,
  }));
  return [...stats, ...fixed];
}

/** What can be written after this text, in a formula of this scope. */
export function completions(
  before: string,
  scope: FormulaScope,
  pack: DraftPack,
  ruleset: Ruleset,
): Completions {
  const [, called = '', typed = ''] = /(\w+)\(\s*('?[\p{L}\d_:]*)$/u.exec(before) ?? [];
  const section =
    called === 'curve'
      ? 'curves'
      : Object.hasOwn(FORMULA_NAMES, called) && FORMULA_NAMES[called as FixedName].takes;
  if (section) {
    const ids =
      section === 'resources'
        ? ruleset.resources
        : [...pack.ids(section), ...(section === 'skills' ? pack.ids('spells') : [])];
    const options = ids.map((id) => {
      const label = /^[\p{L}_][\p{L}\d_]*$/u.test(id) && !typed.startsWith("'") ? id : `'${id}'`;
      const name = pack.nameOf({ section, id });
      return { label, detail: name === id ? '' : name, apply: label + (called === 'curve' ? ', ' : ')') };
    });
    return { from: before.length - typed.length, options, isExpected: true };
  }
  const [word = '', subject] =
    /(?<![\p{L}\d_.])(?:(target|owner)\.)?(?:[\p{L}_][\p{L}\d_.]*)?$/u.exec(before) ?? [];
  const names = namesOf(ruleset).filter((name) => isWithinScope(name.scope, scope));
  const from = before.length - word.length;
  if (subject)
    return {
      from: from + subject.length + 1,
      options: worded(names.filter(({ ofActor }) => ofActor)),
      isExpected: true,
    };
  const functions = Object.entries(FORMULA_FUNCTIONS).map(([label, { doc }]) => ({
    label,
    detail: doc,
    apply: `${label}(`,
  }));
  const subjects = SUBJECTS.filter((other) => isWithinScope(other === 'target' ? 'actor' : 'stats', scope));
  const others = subjects.map((label) => ({ label, detail: `Reads the ${label}.`, apply: `${label}.` }));
  return { from, options: worded([...names, ...functions, ...others]) };
}

function worded(options: readonly Option[]): Option[] {
  return options.map(({ label, detail, apply }) => ({ label, detail: plainProse(detail), apply }));
}
