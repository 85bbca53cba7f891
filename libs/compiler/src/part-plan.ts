import { BLANK_PART, dealsDamage, FORMS, usesWeapon, VERBS, type Form } from '@quintain/mechanics';
import { DEFAULT_TIMING, mentionsIn, MINION_TAG, PHYSICAL, VERB_TYPES, WHOLE } from '@quintain/model';
import type {
  Amount,
  Application,
  On,
  Part,
  Recipient,
  Skill,
  VerbTuning,
  Weapon,
  When,
  Wielded,
} from '@quintain/model';
import type { Definitions } from './definitions';

const NO_VERB: VerbTuning = { damage: WHOLE, accuracy: WHOLE, speed: WHOLE, stamina: WHOLE };
const UNLISTED_SKILL_LEVEL = 20;

/** The id of the skill that stands for an actor itself. It holds the waits of its list, and the procs of its own events. */
export const INNATE = '';
const INNATE_SKILL: Skill = {
  ...DEFAULT_TIMING,
  form: 'buff',
  ...BLANK_PART,
  damagePerLevel: 0,
  time: 0,
  cooldown: 0,
  hits: 1,
  modifiers: [],
  behaviors: [],
};

/** What is known of a part before any row is read. */
export class PartPlan {
  readonly form: Form;
  readonly verb: VerbTuning;
  readonly hits: boolean;
  /** Its own, with the form's defaults filled in. */
  readonly applies: readonly (Application & { readonly to: Recipient; readonly on: On })[];
  /** Which of the target's resistances its physical damage meets. */
  readonly physicalResist: number;
  private readonly ownTags: ReadonlySet<string>;
  private armed: { readonly weapon: Weapon; readonly tags: ReadonlySet<string> } | undefined = undefined;

  constructor(
    readonly definition: Part,
    definitions: Definitions,
    ofMinion: boolean,
    readonly parent?: PartPlan,
  ) {
    const form = FORMS.get(definition.form)!;
    const verbType = definition.attack === undefined ? undefined : VERBS.get(definition.attack)!.type;
    this.form = form;
    this.verb = definition.attack === undefined ? NO_VERB : definitions.verbs.get(definition.attack)!;
    this.hits = form.hits === undefined || (form.hits === 'withDamage' && dealsDamage(definition));
    this.physicalResist = verbType
      ? definitions.ruleset.damageTypes.length + VERB_TYPES.indexOf(verbType)
      : PHYSICAL;
    this.applies = definition.applies.map((application) => ({
      ...application,
      to: application.to ?? form.appliesTo ?? 'target',
      on: application.on ?? (form.appliesTo ? 'use' : 'hit'),
    }));
    this.ownTags = new Set([
      ...(definition === INNATE_SKILL ? [] : form.tags),
      ...definition.tags,
      ...Object.keys(definition.damage ?? {}),
      ...(verbType ? ['attack', verbType] : []),
      ...['attack', 'spell'].filter((tag) => parent?.ownTags.has(tag)),
      ...(ofMinion ? [MINION_TAG] : []),
    ]);
  }

  tags(weapon: Weapon | undefined): ReadonlySet<string> {
    if (weapon === undefined || !usesWeapon(this.definition)) return this.ownTags;
    if (this.armed?.weapon !== weapon) {
      this.armed = { weapon, tags: new Set([...this.ownTags, ...Object.keys(weapon.damage ?? {})]) };
    }
    return this.armed.tags;
  }
}

interface SkillHolder {
  readonly definitions: Definitions;
  readonly weapons: readonly Wielded[];
  readonly isMinion: boolean;
}

/** One skill of one actor. */
export class SkillPlan {
  readonly definition: Skill;
  readonly first: PartPlan;
  readonly impact: PartPlan | undefined;
  /** The source of the weapon in its slot, or else of the main weapon. */
  readonly weaponSource: string | undefined;
  /** Whether it cannot be used without that. */
  readonly needsWeapon: boolean;

  constructor(
    readonly id: string,
    readonly slot: number,
    { definitions, weapons, isMinion }: SkillHolder,
    /** The `when` of each entry that lists it. */
    readonly listings: readonly (When | undefined)[],
    readonly level: Amount = UNLISTED_SKILL_LEVEL,
  ) {
    const definition = (this.definition = id === INNATE ? INNATE_SKILL : definitions.skills.get(id)!);
    this.first = new PartPlan(definition, definitions, isMinion);
    this.impact = definition.impact && new PartPlan(definition.impact, definitions, isMinion, this.first);
    const hand = definition.weapon?.toLowerCase();
    this.weaponSource = weapons.find((weapon) => hand === undefined || weapon.slot === hand)?.source;
    this.needsWeapon =
      hand !== undefined ||
      mentionsIn(definition).some((mention) => mention.kind === 'name' && mention.name === 'weapon.time');
  }

  get isInnate(): boolean {
    return this.id === INNATE;
  }

  get parts(): readonly PartPlan[] {
    return this.impact ? [this.first, this.impact] : [this.first];
  }
}
