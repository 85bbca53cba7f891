import { PartDraft, usesWeapon } from '@quintain/mechanics';
import {
  ownValue,
  Refusal,
  SECOND,
  share,
  WHOLE,
  type NameExpression,
  type Resource,
  type Stat,
} from '@quintain/model';
import { blockingTag, matching, tagSet, type TagSet } from '../matching';
import type { PartPlan, SkillPlan } from '../part-plan';
import type { ActiveRows, BehaviorRow, WeaponRow } from '../rows';
import {
  atLeast,
  atMost,
  constant,
  figure,
  labeled,
  ONE,
  product,
  rowsIn,
  sum,
  type Term,
} from '../terms/term';
import type { ActorSheet } from './actor-sheet';
import { Modifiers, StatGraph } from './modifiers';
import { Notes } from './notes';
import { Scope } from './scope';

const CERTAIN = constant(1, 'share');

/** A factor that shows only if it changes something. */
export function factor(value: number, label: string): Term {
  return constant(value, 'share', label);
}

/** The scope of a use that is starting, in which `spent` is what it is about to pay. */
class StartScope extends Scope {
  constructor(private readonly part: PartSheet) {
    super(part.definitions);
  }

  protected fold(name: NameExpression): Term | undefined {
    return name.name === 'spent' ? this.part.cost(name.id!) : this.part.fold(name);
  }
}

/** One part of one skill with the rows that reach it, and its own stats. */
export class PartSheet extends Scope {
  readonly tags: TagSet;
  readonly modifiers: Modifiers;
  /** Those whose tags it matches. */
  readonly behaviors: readonly BehaviorRow[];
  readonly draft = new PartDraft();
  readonly weapon: WeaponRow | undefined;
  readonly atStart: Scope = new StartScope(this);
  readonly notes = new Notes();
  /** The sheet of the skill's first part. */
  readonly first: PartSheet;
  /** Whether the skill's level has gone into any of its numbers. Kept on the first part. */
  readsLevel = false;
  private readonly graph: StatGraph;

  constructor(
    readonly actor: ActorSheet,
    readonly skill: SkillPlan,
    readonly plan: PartPlan,
    readonly rows: ActiveRows,
    first?: PartSheet,
  ) {
    super(actor.definitions);
    this.first = first ?? this;
    this.graph = new StatGraph(actor.graph.underWay);
    this.weapon = rows.weapons.find(({ source }) => source.id === skill.weaponSource);
    this.tags = tagSet(plan.tags(this.weapon?.weapon), rows.rules);
    this.modifiers = new Modifiers(this, rows, matching(rows.modifiers, this.tags));
    this.behaviors = rows.behaviors.filter(
      ({ behavior }) => blockingTag(behavior, this.tags, false) === undefined,
    );
    for (const { mechanic, behavior } of this.behaviors) mechanic.fold?.(this.draft, behavior);
    for (const { mechanic } of rows.rules) mechanic.adjustPart?.(this.draft, this.definitions.knobs);
  }

  get isImpact(): boolean {
    return this.plan.parent !== undefined;
  }

  behaviorsOf(kind: string): BehaviorRow[] {
    return this.behaviors.filter(({ behavior }) => behavior.kind === kind);
  }

  fold(expression: NameExpression): Term | undefined {
    const { name, id, type } = expression;
    if (name === 'skillLevel') return this.readLevel();
    if (name === 'weapon.time')
      return this.fromWeapon(this.amount(this.weapon?.weapon.time ?? SECOND, 'seconds'), name);
    const isOwn = name === 'stat' && this.definitions.ruleset.stats.get(id!)!.owner === 'part';
    return isOwn ? this.stat(id!, type) : this.actor.fold(expression);
  }

  fromWeapon(term: Term, label: string): Term {
    return labeled(term, label, this.weapon && [this.weapon]);
  }

  /** The skill's effective level. */
  get level(): Term {
    const { first } = this;
    return first.graph.get('skillLevel', () => {
      const listed = this.actor.count(this.skill.level);
      if (listed.isLive) {
        throw Refusal.of(
          'invalid-value',
          'formula',
          `The level of ${this.skill.id} may not depend on the state of the fight.`,
        );
      }
      const added = labeled(constant(first.draft.addedLevels), 'added', first.behaviorsOf('level'));
      return figure('level', atLeast(ONE, sum([listed, added])));
    });
  }

  readLevel(): Term {
    this.first.readsLevel = true;
    return this.level;
  }

  /** What the skill's level multiplies its damage and healing by. */
  get byLevel(): Term {
    const { damageByLevel, damagePerLevel } = this.skill.definition;
    if (damagePerLevel === 0 && !damageByLevel?.length) return ONE;
    const level = this.readLevel().pinned();
    const held =
      damageByLevel?.[Math.min(level.low, damageByLevel.length) - 1] ??
      WHOLE + damagePerLevel * (level.low - 1);
    const multiplier = factor(share(Math.max(0, held)), '');
    return labeled(multiplier, 'for its level', [...rowsIn([level])]);
  }

  stat(stat: Stat, type?: string): Term {
    if (stat === 'speed' && this.isImpact) return this.first.stat(stat);
    return this.graph.get(type ? `${stat}.${type}` : stat, () =>
      figure(stat, this.workOut(stat, type), type),
    );
  }

  /** What a use costs of this resource, before any rule moves that. */
  cost(resource: Resource): Term {
    const { first } = this;
    return first.graph.get(`spent(${resource})`, () => {
      const base = ownValue(this.skill.definition.cost, resource);
      if (base === undefined) return figure('cost', constant(0), resource);
      const { startModifiers } = first;
      const rows = startModifiers.rows.filter(({ modifier }) => (modifier.resource ?? resource) === resource);
      const cost = startModifiers.only(rows).apply('cost', first.atStart.amount(base));
      const byVerb = resource === 'stamina' ? [factor(share(first.plan.verb.stamina), 'verb')] : [];
      return figure('cost', product([cost, ...byVerb]), resource);
    });
  }

  /** For the stats of a use. */
  get startModifiers(): Modifiers {
    return new Modifiers(this.atStart, this.rows, this.modifiers.rows);
  }

  /** The chance that the skill and its weapon give. */
  get baseCritChance(): Term {
    const { definition } = this.plan;
    const own = this.amount(definition.critChance, 'share');
    const wielded = usesWeapon(definition) ? (this.weapon?.weapon.critChance ?? 0) : 0;
    return wielded === 0 ? own : labeled(sum([own, this.amount(wielded, 'share')]), '', [this.weapon!]);
  }

  private workOut(stat: Stat, type: string | undefined): Term {
    const { modifiers, plan, definitions } = this;
    switch (stat) {
      case 'accuracy': {
        const accuracy = modifiers.apply(stat, this.actor.baseOf(stat));
        return product([accuracy, factor(share(plan.verb.accuracy), 'verb')]);
      }
      case 'critChance': {
        const chance = atMost(CERTAIN, modifiers.apply(stat, this.baseCritChance));
        return product([chance, factor(Number(this.draft.canCrit), 'by rule')]);
      }
      case 'critMultiplier':
        return modifiers.apply(stat, this.signed(definitions.knobs.critMultiplier, 'share'));
      case 'speed':
        return this.speed();
      default:
        return modifiers.apply(
          stat,
          this.actor.baseOf(stat),
          type === undefined ? undefined : definitions.ruleset.typeMask(type),
        );
    }
  }

  private speed(): Term {
    const { skill, weapon, plan } = this;
    const factors = [this.startModifiers.apply('speed', CERTAIN), factor(share(plan.verb.speed), 'verb')];
    if (weapon === undefined) return product(factors);
    const isWielded =
      skill.parts.some(({ definition }) => usesWeapon(definition)) && weapon.weapon.speed !== WHOLE;
    return product(
      isWielded ? [...factors, this.fromWeapon(factor(share(weapon.weapon.speed), ''), 'weapon')] : factors,
    );
  }
}

/** The sheets of a skill's first part, and of its impact if it has one. */
export function sheetsOf(actor: ActorSheet, skill: SkillPlan, rows: ActiveRows): PartSheet[] {
  const first = new PartSheet(actor, skill, skill.first, rows);
  return skill.impact ? [first, new PartSheet(actor, skill, skill.impact, rows, first)] : [first];
}
