import { dealsDamage, FORMS, VERBS, type Form } from '@quintain/mechanics';
import {
  DAMAGE_TYPES,
  PHYSICAL,
  VERB_TYPES,
  WHOLE,
  type Application,
  type Part,
  type Skill,
  type VerbTuning,
  type Weapon,
} from '@quintain/model';
import type { Definitions } from './definitions';

const NO_VERB: VerbTuning = { damage: WHOLE, accuracy: WHOLE, speed: WHOLE, stamina: WHOLE };

/** What is known of a part before any row is read. */
export class PartPlan {
  readonly form: Form;
  readonly verb: VerbTuning;
  readonly hits: boolean;
  /** Its own, with the form's defaults filled in. */
  readonly applies: readonly Required<Application>[];
  /** Which of the target's resistances its physical damage meets. */
  readonly physicalResist: number;
  private readonly ownTags: ReadonlySet<string>;
  private armed: { readonly weapon: Weapon; readonly tags: ReadonlySet<string> } | undefined = undefined;

  constructor(
    readonly definition: Part,
    definitions: Definitions,
    readonly parent?: PartPlan,
  ) {
    const form = FORMS.get(definition.form)!;
    const verbType = definition.attack === undefined ? undefined : VERBS.get(definition.attack)!.type;
    this.form = form;
    this.verb = definition.attack === undefined ? NO_VERB : definitions.verbs.get(definition.attack)!;
    this.hits = form.hits === undefined || (form.hits === 'withDamage' && dealsDamage(definition));
    this.physicalResist = verbType ? DAMAGE_TYPES.length + VERB_TYPES.indexOf(verbType) : PHYSICAL;
    this.applies = definition.applies.map(({ status, chance, to, on }) => ({
      status,
      chance,
      to: to ?? (form.appliesToSelf ? 'self' : 'target'),
      on: on ?? (form.appliesToSelf ? 'use' : 'hit'),
    }));
    this.ownTags = new Set([
      ...form.tags,
      ...definition.tags,
      ...Object.keys(definition.damage ?? {}),
      ...(verbType ? ['attack', verbType] : []),
      ...['attack', 'spell'].filter((tag) => parent?.ownTags.has(tag)),
    ]);
  }

  tags(weapon: Weapon | undefined): ReadonlySet<string> {
    if (weapon === undefined || this.definition.weaponDamage === 0) return this.ownTags;
    if (this.armed?.weapon !== weapon) {
      this.armed = { weapon, tags: new Set([...this.ownTags, ...Object.keys(weapon.damage ?? {})]) };
    }
    return this.armed.tags;
  }
}

/** One skill of one actor. */
export class SkillPlan {
  readonly definition: Skill;
  readonly first: PartPlan;
  readonly impact: PartPlan | undefined;

  constructor(
    readonly id: string,
    readonly slot: number,
    readonly level: number,
    definitions: Definitions,
  ) {
    this.definition = definitions.skills.get(id)!;
    this.first = new PartPlan(this.definition, definitions);
    this.impact = this.definition.impact && new PartPlan(this.definition.impact, definitions, this.first);
  }

  get parts(): readonly PartPlan[] {
    return this.impact ? [this.first, this.impact] : [this.first];
  }
}
