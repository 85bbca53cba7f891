// The names that a pack adds to the built-in ones. They are gathered before any entry is read, since any may use them.
import {
  BUILT_IN_RULESET,
  BUILT_IN_TAGS,
  DAMAGE_TYPES,
  isEventName,
  LIMITS,
  RESIST_TYPES,
  RESOURCES,
  Ruleset,
} from '@quintain/model';
import type { OwnNames } from '@quintain/model';
import { RESERVED_WORDS } from '../formulas/names';
import type { Entry } from '../pack';
import { childOf, quote, textOf } from '../syntax/nodes';
import type { Fault } from '../tables/checks';
import { PLAIN_WORD } from '../tables/own-game';
import { keyOf } from '../tables/sections';

export interface PackNames {
  readonly ruleset: Ruleset;
  /** By key, the entries whose ids cannot be names. They are left out of the ruleset. */
  readonly faults: ReadonlyMap<string, Omit<Fault, 'field'>>;
}

export const BUILT_IN_NAMES: PackNames = { ruleset: BUILT_IN_RULESET, faults: new Map() };

const lower = (names: Iterable<string>): Set<string> =>
  new Set(Array.from(names, (name) => name.toLowerCase()));
const MOST = {
  stats: LIMITS.ownStats,
  damageTypes: LIMITS.damageTypes - DAMAGE_TYPES.length,
  resources: LIMITS.resources - RESOURCES.length,
};

/** One object for each set of names, so that the tables grown for it are kept from one override to the next. */
let latest = BUILT_IN_RULESET;

function rulesetOf(own: OwnNames): Ruleset {
  const text = JSON.stringify(own);
  const known = [BUILT_IN_RULESET, latest].find((ruleset) => JSON.stringify(ruleset.own) === text);
  return known ?? (latest = new Ruleset(own));
}

export function packNames(entries: Iterable<Entry>): PackNames {
  const own = {
    stats: [] as OwnNames['stats'][number][],
    damageTypes: [] as string[],
    resources: [] as string[],
    rows: [] as string[],
  };
  const faults = new Map<string, Omit<Fault, 'field'>>();
  const inFormulas = lower([...RESERVED_WORDS, ...BUILT_IN_RULESET.stats.keys()]);
  const asTypes = lower([...RESIST_TYPES, ...BUILT_IN_TAGS]);
  const counts = { stats: 0, damageTypes: 0, resources: 0 };

  for (const { section, id, node } of entries) {
    if (section === 'tables' && node?.kind === 'list') {
      own.rows.push(
        ...node.items
          .flatMap((row) => textOf(childOf(row, 'name')) ?? [])
          .filter((name) => !isEventName(name)),
      );
    }
    if ((section !== 'stats' && section !== 'damageTypes' && section !== 'resources') || node === undefined)
      continue;
    const builtIn: readonly string[] =
      section === 'stats' ? [] : section === 'resources' ? RESOURCES.slice(1) : DAMAGE_TYPES;
    if (!builtIn.includes(id)) {
      const taken = section === 'damageTypes' ? asTypes : inFormulas;
      const names = [...lower(section === 'resources' ? [id, `${id}Regen`] : [id])];
      const clash = names.find((name) => taken.has(name));
      const refuse = (message: string, code?: Fault['code']): unknown =>
        faults.set(keyOf(section, id), { message, code });
      if (!PLAIN_WORD.test(id))
        refuse(`${quote(id)} must be one word, of letters, digits and _, that starts with a letter.`);
      else if (section === 'stats' && BUILT_IN_RULESET.stats.get(id)?.owner === 'actor')
        refuse(
          `The name ${quote(id)} is taken by a built-in stat. To give that a formula, write it in a class's \`stats\`.`,
        );
      else if (clash !== undefined)
        refuse(`The name ${quote(clash)} is taken, in any letter case. Choose another.`);
      else if (++counts[section] > MOST[section])
        refuse(`A pack may add ${MOST[section]} ${section}.`, 'limit-exceeded');
      if (faults.has(keyOf(section, id))) continue;
      for (const name of names) taken.add(name);
    }
    const isPercent = textOf(childOf(node, 'unit'))?.trim().toLowerCase() === 'percent';
    if (section === 'stats') own.stats.push({ id, unit: isPercent ? 'percent' : 'number' });
    else own[section].push(id);
  }
  return { ruleset: rulesetOf(own), faults };
}
