// Options that belong together, judged by the words that they use. A player who sees "fire" on five items tries
// them together, and so does the search. This only guides it: fights decide.
import { append, isFormula } from '@quintain/model';
import type { Option, Space } from './space';

/** The names of fields that every option has, which tell nothing. */
const COMMON = new Set(['modifiers', 'behaviors', 'rules', 'require', 'exclude', 'stat', 'kind', 'type']);
const SYNONYMS: Readonly<Record<string, string>> = { elemental: 'fire cold lightning' };

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (isFormula(value)) return [value.formula];
  if (typeof value !== 'object' || value === null) return [];
  const names = Array.isArray(value) ? [] : Object.keys(value).filter((name) => !COMMON.has(name));
  return [
    ...names.filter((name) => (value as Record<string, unknown>)[name] !== undefined),
    ...Object.values(value).flatMap(textsIn),
  ];
}

/** `critChance` and `critMultiplier` share the word `crit`. */
function wordsIn(value: unknown): Set<string> {
  const words = textsIn(value).flatMap(
    (text) => text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').match(/\p{L}[\p{L}\p{N}_]*/gu) ?? [],
  );
  return new Set(
    words.flatMap((word) =>
      Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word]!.split(' ') : word.toLowerCase(),
    ),
  );
}

/** All that an option does, with the statuses that it brings. */
function contentOf({ catalog }: Space, { kind, id }: Option): { rows: unknown[]; changesRules: boolean } {
  const entry = catalog.entry(`${kind}s`, id)!;
  const { modifiers, behaviors } = entry;
  const extras = [
    ...behaviors,
    ...('rules' in entry ? entry.rules : []),
    ...('weapon' in entry && entry.weapon ? [entry.weapon] : []),
    ...('set' in entry && entry.set !== undefined ? [entry.set, catalog.entry('sets', entry.set)] : []),
  ];
  const statuses = behaviors.map(({ status }) => status && catalog.entry('statuses', status));
  return { rows: [modifiers, extras, statuses], changesRules: extras.length > 0 };
}

export class Themes {
  /** Those that do more than move a number: a behavior, a rule, a weapon or a piece of a set. */
  readonly keystones: number[] = [];
  private readonly words: ReadonlySet<string>[];
  private readonly users = new Map<string, number[]>();

  constructor(private readonly space: Space) {
    this.words = space.options.map((option, index) => {
      const { rows, changesRules } = contentOf(space, option);
      if (changesRules) this.keystones.push(index);
      const words = wordsIn(rows);
      for (const word of words) append(this.users, word, index);
      return words;
    });
  }

  /** The different sets of options that share a word, but for those that hold most options. */
  groups(): number[][] {
    const groups = [...this.users.values()].filter(
      ({ length }) => length > 1 && length <= Math.max(2, this.space.options.length * 0.6),
    );
    return [...new Map(groups.map((group) => [group.join(), group])).values()];
  }

  /** Equal for options that differ only in their numbers. */
  signature(option: number): string {
    return [...this.words[option]!].sort().join();
  }

  /** How much two options have in common. A rare word counts for more. */
  kinship(first: number, second: number): number {
    let sum = 0;
    for (const word of this.words[first]!)
      if (this.words[second]!.has(word)) sum += Math.log(this.words.length / this.users.get(word)!.length);
    return sum;
  }
}
