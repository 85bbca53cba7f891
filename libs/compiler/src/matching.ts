// Which rows reach a part, by tags.
import { PartDraft, type PartView } from '@quintain/mechanics';
import { DAMAGE_TYPES, type DamageType, type Knobs, type TagFilter } from '@quintain/model';
import type { PartPlan, SkillPlan } from './part-plan';
import type { ActiveRows, ModifierRow, RuleRow } from './rows';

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
export function dotTags(partTags: ReadonlySet<string>, type: string, rules: readonly RuleRow[]): TagSet {
  const kept = [...partTags].filter((tag) => !DAMAGE_TYPES.includes(tag as DamageType));
  return tagSet(new Set([DOT, type, ...kept]), rules);
}

/** A part with the rows that reach it. */
export class MatchedPart {
  readonly tags: TagSet;
  readonly modifiers: readonly ModifierRow[];
  readonly draft = new PartDraft();

  constructor(
    readonly skill: SkillPlan,
    readonly plan: PartPlan,
    readonly rows: ActiveRows,
    knobs: Knobs,
  ) {
    this.tags = tagSet(plan.tags(rows.weapon), rows.rules);
    this.modifiers = matching(rows.modifiers, this.tags);
    for (const row of rows.behaviors) {
      const { mechanic, behavior } = row;
      if (blockingTag(behavior, this.tags, false) === undefined)
        mechanic.fold(this.draft, behavior, knobs, row);
    }
    for (const { mechanic } of rows.rules) mechanic.adjustPart?.(this.draft, knobs);
  }

  get isImpact(): boolean {
    return this.plan.parent !== undefined;
  }

  /** Whether a behavior's occasion can come to this part. */
  meets(on: string): boolean {
    return on === 'use' ? !this.isImpact : this.plan.hits;
  }

  /** Its own applications, and then its payloads. */
  get applications(): PartPlan['applies'] {
    const { payloads } = this.draft;
    if (payloads.length === 0) return this.plan.applies;
    return [...this.plan.applies, ...payloads.filter(({ on }) => this.meets(on))];
  }

  view(damageTypes: number): PartView {
    const { definition, hits } = this.plan;
    const costsMana = !this.isImpact && this.skill.definition.cost?.mana !== undefined;
    return { definition, isImpact: this.isImpact, tags: this.tags.own, hits, damageTypes, costsMana };
  }
}
