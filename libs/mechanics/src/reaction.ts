// A reaction is a behavior that waits for an event. All share when they go off, and each says only what it does.
import type { ProcAction } from '@quintain/combat';
import { defaulted, EVENT_NAMES, EVENTS, eventsOf, of, optional, required } from '@quintain/model';
import type {
  Amount,
  FieldsOf,
  FieldTable,
  FieldType,
  Knobs,
  On,
  Reaction,
  Recipient,
} from '@quintain/model';
import type { BehaviorKind } from './behavior-kind';
import { whenType } from './conditions';
import type { PartView } from './drafts';

/** What a reaction does, and the values that its action reads from its facts. */
export interface Deed {
  readonly act: ProcAction;
  readonly to?: Recipient;
  readonly status?: string;
  /** Whether it applies that status. */
  readonly applies?: boolean;
  readonly skill?: string;
  /** Whether it makes that skill land. */
  readonly triggers?: boolean;
  readonly resource?: string;
  readonly amount?: Amount;
  /** `signed` is a number that may be negative. */
  readonly amountIs?: 'count' | 'signed' | 'time';
  readonly leastCooldown?: number;
}

function oneOrMore(events: readonly string[]): FieldType {
  const event = of.choice(events, 'events');
  return of.either(event, of.list(event, { min: 1 }));
}

export const ANY_EVENTS = oneOrMore([...EVENT_NAMES, 'struck:crit', 'struck:miss']);
export const PART_EVENTS = oneOrMore(EVENT_NAMES.filter((name) => EVENTS[name].of === 'part'));

export const REACTION_FIELDS: FieldsOf<Reaction> = {
  on: defaulted(ANY_EVENTS, 'hit', 'The event that sets it off, or a list of them.'),
  chance: defaulted(of.computed(of.portion(), 'hit'), '100%', 'How often it happens.'),
  cooldown: optional(
    of.computed(of.time(), 'hit'),
    'The least time from one to the next, over all that it reaches.',
  ),
  when: optional(whenType('hit'), 'What must hold for it to happen.'),
};

export const REQUIRED_ON = required(ANY_EVENTS, REACTION_FIELDS.on.doc);

interface ReactionDesign<Fields, OwnKnobs> {
  readonly name: string;
  readonly doc: string;
  readonly fields: FieldTable;
  readonly knobs?: FieldTable;
  deed(behavior: Fields, knobs: Knobs & OwnKnobs): Deed;
}

/** Why none of these events ever lets the deed do anything on this part, if so. */
export function whyNeverDone(part: PartView, on: On, { to, applies }: Deed): string | undefined {
  const reasons = eventsOf(on).map((event) =>
    (event === 'kill' && to === 'target') || (event === 'death' && to === 'self')
      ? `its ${to === 'self' ? 'holder' : 'target'} is dead by then${applies ? ', and can hold nothing' : ''}`
      : part.whyNever(event),
  );
  return reasons.includes(undefined) ? undefined : reasons[0];
}

export function reaction<Fields, OwnKnobs = unknown>(
  design: ReactionDesign<Fields, OwnKnobs>,
): BehaviorKind<Fields & Reaction, OwnKnobs> {
  return {
    ...design,
    fields: { ...design.fields, ...REACTION_FIELDS, ...design.fields },
    whyIdle(part, behavior, knobs) {
      const deed = design.deed(behavior, knobs);
      const ofSkill = deed.skill === undefined || deed.triggers ? undefined : part.whyNoCooldown(deed.skill);
      return ofSkill ?? whyNeverDone(part, behavior.on!, deed);
    },
  };
}
