// Which rows reach a part, by tags.
import type { Ruleset, TagFilter } from '@quintain/model';
import type { ModifierRow, RuleRow } from './rows';

export const DOT = 'dot';

/** The tags that a row is matched against. `lent` ones count only for the `require` of damage modifiers. */
export interface TagSet {
  readonly own: ReadonlySet<string>;
  readonly lent: readonly string[];
}

export function tagSet(own: ReadonlySet<string>, rules: readonly RuleRow[]): TagSet {
  const lent: string[] = [];
  for (const { mechanic, rule } of rules) {
    const tag = mechanic.lendTag?.(own, rule);
    if (tag !== undefined) lent.push(tag);
  }
  return { own, lent };
}

/** The first tag that keeps the row from applying. */
export function blockingTag(filter: TagFilter, tags: TagSet, isDamageModifier: boolean): string | undefined {
  for (const tag of filter.require) {
    if (!tags.own.has(tag) && !(isDamageModifier && tags.lent.includes(tag))) return tag;
  }
  for (const tag of filter.exclude) if (tags.own.has(tag)) return tag;
  return undefined;
}

export function matching(rows: readonly ModifierRow[], tags: TagSet): ModifierRow[] {
  return rows.filter((row) => blockingTag(row.modifier, tags, row.stat === 'damage') === undefined);
}

/** The tags of damage over time that a part with these tags applies. */
export function dotTags(
  partTags: ReadonlySet<string>,
  type: string,
  rules: readonly RuleRow[],
  ruleset: Ruleset,
): TagSet {
  const kept = [...partTags].filter((tag) => !ruleset.damageTypes.includes(tag));
  return tagSet(new Set([DOT, type, ...kept]), rules);
}
