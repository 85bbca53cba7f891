// Why a row does nothing. `no-effect`, the caps and `explain` all ask here.
import { dealsDamage, type PartView } from '@quintain/mechanics';
import { ALL_TYPES, FOREVER, STATS, type TagFilter } from '@quintain/model';
import type { ActorCompiler } from './actor-compiler';
import type { CompiledStatus } from './definitions';
import { baseCritChance } from './facts/part-facts';
import { dotModifiers } from './facts/application-facts';
import { baseDamage, convertDamage, finalType } from './facts/damage';
import { blockingTag, dotTags, MatchedPart, type TagSet } from './matching';
import { ActiveRows, isInScope, type ModifierRow, type Row } from './rows';

export const OTHER_SKILL = 'it supports another skill';

export function whyBlocked(filter: TagFilter, tags: TagSet, isDamageModifier: boolean): string | undefined {
  const tag = blockingTag(filter, tags, isDamageModifier);
  if (tag === undefined) return undefined;
  return filter.require.includes(tag) ? `it requires the tag ${tag}` : `it excludes the tag ${tag}`;
}

/** A part, with all that decides whether a row matters to it. */
export class PartReach {
  readonly statuses: readonly CompiledStatus[];
  private readonly view: PartView;
  private readonly finalTypes: number;

  constructor(
    readonly part: MatchedPart,
    actor: ActorCompiler,
  ) {
    const portions = convertDamage(baseDamage(part, part.modifiers, 1), part);
    this.view = part.view(portions.reduce((types, { history }) => types | history, 0));
    this.finalTypes = portions.reduce((types, portion) => types | (1 << finalType(portion)), 0);
    this.statuses = part.applications.map(({ status }) => actor.definitions.statuses.get(status)!);
  }

  /** Why the row does nothing to this part's use or hit, if so. Its damage over time is apart. */
  whyIdle(row: Row): string | undefined {
    const { part, view } = this;
    if (!isInScope(row, part.skill.slot)) return OTHER_SKILL;
    if (row.kind === 'weapon')
      return view.definition.weaponDamage > 0 ? undefined : 'this part has no `weaponDamage`';
    if (row.kind === 'rule') return row.mechanic.whyIdle(view, row.rule);
    const filter = row.kind === 'modifier' ? row.modifier : row.behavior;
    const blocked = whyBlocked(filter, part.tags, row.kind === 'modifier' && row.stat === 'damage');
    if (blocked !== undefined) return blocked;
    return row.kind === 'modifier' ? this.whyUnread(row) : row.mechanic.whyIdle(view, row.behavior);
  }

  scalesStatus(row: Row, status: CompiledStatus): boolean {
    return (
      row.kind === 'modifier' &&
      dotModifiers(this.part, status).some(({ modifier }) => modifier === row.modifier)
    );
  }

  isReachedBy(row: Row): boolean {
    if (this.whyIdle(row) === undefined) return true;
    if (!isInScope(row, this.part.skill.slot)) return false;
    if (row.kind !== 'rule') return this.statuses.some((status) => this.scalesStatus(row, status));
    return this.statuses.some(({ kind, definition }) => {
      if (!kind.scalesWithDamage) return false;
      const tags = dotTags(this.view.tags, definition.type!, []).own;
      return row.mechanic.whyIdle({ ...this.view, tags }, row.rule) === undefined;
    });
  }

  private whyUnread(row: ModifierRow): string | undefined {
    const { part, view } = this;
    const skill = part.skill.definition;
    const unless = (holds: boolean, reason: string): string | undefined => (holds ? undefined : reason);
    const hasFlat = (): boolean =>
      part.modifiers.some(({ stat, operation }) => stat === row.stat && operation === 'flat');
    const lacking = `this part deals no ${row.types === ALL_TYPES ? '' : `${row.modifier.type} `}damage`;
    if (STATS[row.stat].domain === 'use' && view.isImpact)
      return `${row.stat} goes by the skill's first part`;
    switch (row.stat) {
      case 'speed':
        return undefined;
      case 'cooldown':
        return unless(skill.cooldown > 0 || hasFlat(), 'this skill has no cooldown');
      case 'cost':
        return unless(Object.keys(skill.cost ?? {}).length > 0, 'this skill has no cost');
      case 'duration':
        return unless(
          this.statuses.some(({ definition }) => definition.duration < FOREVER),
          'this part applies no status that ends',
        );
      case 'damage':
        if (row.operation === 'flat')
          return unless(view.hits && dealsDamage(view.definition), 'this part has no damage to add to');
        return unless((row.types & view.damageTypes) !== 0, lacking);
      case 'penetration':
      case 'leech':
        return unless((row.types & this.finalTypes) !== 0, lacking);
      case 'accuracy':
        return unless(view.hits && view.tags.has('attack'), 'only an attack can miss');
      case 'critChance':
        return unless(
          view.hits && (baseCritChance(part) > 0 || hasFlat()),
          'this part has no chance to crit',
        );
      default:
        return unless(view.hits, 'this part never hits');
    }
  }
}

/** Every part of every skill that the actor has, while it holds these statuses. */
export function reachOfParts(actor: ActorCompiler, stacks: Int32Array): PartReach[] {
  for (const { facts } of actor.definitions.statusList) if (stacks[facts.index]! > 0) actor.admit(facts);
  const rows = actor.rows();
  return actor.skills.flatMap(({ plan }) => {
    const active = new ActiveRows(
      rows.filter((row) => isInScope(row, plan.slot)),
      stacks,
    );
    return plan.parts.map(
      (part) => new PartReach(new MatchedPart(plan, part, active, actor.definitions.knobs), actor),
    );
  });
}
