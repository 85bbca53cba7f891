import {
  HIT_EVENTS,
  ON_BEGIN,
  ON_KILL,
  ON_SET_UP,
  ON_USE,
  ProcFacts,
  TO_MINIONS,
  TO_OWNER,
  TO_PARTY,
  TO_SELF,
  TO_TARGET,
  type Condition,
} from '@quintain/combat';
import { applicationDeed, type Deed } from '@quintain/mechanics';
import {
  eventKind,
  eventsOf,
  FOREVER,
  LIMITS,
  MINION_TAG,
  SECOND,
  WHOLE,
  type On,
  type Reaction,
  type Recipient,
} from '@quintain/model';
import type { CompiledStatus } from '../definitions';
import { bearingOf } from '../rival-order';
import type { BehaviorRow } from '../rows';
import { Notes } from '../sheets/notes';
import type { PartSheet } from '../sheets/part-sheet';
import { Binder, conditionOf } from '../terms/live';
import { constant, figure, type Term } from '../terms/term';
import type { Recipe } from './recipe';
import { statusRecipe } from './status-strength';

const RECIPIENT_CODES: Readonly<Record<Recipient, number>> = {
  target: TO_TARGET,
  self: TO_SELF,
  party: TO_PARTY,
  owner: TO_OWNER,
  minions: TO_MINIONS,
};

/** The `skill` that results credit for statuses held from the start. */
const STARTS_WITH = 'startsWith';

/** A reaction as one part has it. */
export interface PartReaction {
  readonly reaction: Reaction;
  readonly deed: Deed;
  /** Those of its events that concern this part, and their bits. */
  readonly on: readonly string[];
  readonly events: number;
  /** Absent for one of the part's own `applies`. */
  readonly row?: BehaviorRow;
}

export interface BuiltProc extends PartReaction {
  readonly recipe: Recipe<ProcFacts>;
  readonly chance: Term;
  readonly when: Condition | null;
  /** For one that applies a status. It has notes of its own. */
  readonly status?: CompiledStatus;
  readonly notes: Notes;
}

/** What a part's procs need of the actor that has it. */
export interface ProcOwner {
  readonly startsWith: readonly string[];
  labelOf(row: BehaviorRow): number;
}

export function eventsFor(on: On, of: 'part' | 'actor'): string[] {
  return eventsOf(on).filter((event) => eventKind(event).of === of);
}

/** Its own applications, and then the reactions that reach it. The innate part has those of the actor's own events. */
export function reactionsOf(part: PartSheet, { startsWith }: ProcOwner): PartReaction[] {
  const { definitions, skill, plan } = part;
  const own = plan.applies.map((reaction): PartReaction => {
    const on = eventsOf(reaction.on);
    return { reaction, deed: applicationDeed(reaction), on, events: definitions.eventBits(on) };
  });
  for (const status of skill.isInnate ? startsWith : []) {
    own.push({
      reaction: { chance: WHOLE },
      deed: applicationDeed({ status, to: 'self' }),
      on: [],
      events: ON_SET_UP,
    });
  }
  const rows = skill.isInnate
    ? part.rows.behaviors.filter(({ behavior }) => !behavior.require.includes(MINION_TAG))
    : part.behaviors;
  for (const row of rows) {
    const { behavior, mechanic } = row;
    if (mechanic.deed === undefined) continue;
    const on = eventsFor(behavior.on!, skill.isInnate ? 'actor' : 'part');
    const impossible = skill.isInnate
      ? 0
      : (part.isImpact ? ON_BEGIN | ON_USE : 0) | (plan.hits ? 0 : HIT_EVENTS | ON_KILL);
    const events = definitions.eventBits(on) & ~impossible;
    const deed = mechanic.deed(behavior, definitions.knobs);
    if (events !== 0) own.push({ reaction: behavior as unknown as Reaction, deed, on, events, row });
  }
  return own;
}

function amountOf(part: PartSheet, { amount, amountIs, applies }: Deed): Term {
  if (amount === undefined) return constant(Infinity);
  if (amountIs === 'signed') return part.signed(amount, 'number');
  return amountIs === 'time'
    ? part.amount(amount, 'seconds')
    : part.count(amount, applies ? LIMITS.statusStacks : Infinity);
}

function buildProc(part: PartSheet, owner: ProcOwner, partReaction: PartReaction): BuiltProc {
  const { reaction, deed, events, row } = partReaction;
  const { definitions, skill } = part;
  const named = deed.status === undefined ? undefined : definitions.statuses.get(deed.status)!;
  const status = deed.applies ? named : undefined;
  const notes = status ? new Notes() : part.notes;
  const label = row ? owner.labelOf(row) : -1;
  const isTrigger = deed.triggers ?? false;
  const to = RECIPIENT_CODES[deed.to ?? 'self'];
  const resource = deed.resource === undefined ? 0 : definitions.ruleset.resources.indexOf(deed.resource);
  const isFiltered = skill.isInnate && row && row.behavior.require.length + row.behavior.exclude.length > 0;
  const mayWait = definitions.bearings !== null && events !== ON_SET_UP;
  const bearsOn = mayWait ? bearingOf(deed, definitions) : null;

  // Only a formula needs a line: a plain number is in its row.
  const subject =
    `${row?.behavior.kind ?? 'applies'} ${deed.resource ?? deed.skill ?? deed.status ?? ''}`.trim();
  const note = (name: string, term: Term): Term =>
    term.hasFormula ? notes.show(figure(name, term, status ? undefined : subject)) : term;
  const chance = note('chance', part.amount(reaction.chance, 'share'));
  const cooldown = note('cooldown', part.amount(reaction.cooldown ?? 0, 'seconds'));
  const when = reaction.when === undefined ? null : conditionOf(note('when', part.truth(reaction.when)));
  const amount = note(status ? 'stacks' : 'amount', amountOf(part, deed));
  const scale = deed.amountIs === 'time' ? SECOND : 1;
  const hasHit = !skill.isInnate && (events & (HIT_EVENTS | ON_KILL)) !== 0;
  const bindStatus = status && statusRecipe(part, { status, notes, hasHit, isScaled: events !== ON_SET_UP });

  const recipe = (): ProcFacts => {
    const facts = new ProcFacts(deed.act);
    facts.events = events;
    facts.when = when;
    facts.label = label;
    facts.isTrigger = isTrigger;
    facts.to = to;
    facts.skill = deed.skill ?? '';
    facts.resource = resource;
    facts.status = named?.facts ?? null;
    facts.applies = status !== undefined;
    if (skill.isInnate) facts.credit = row?.source.id ?? STARTS_WITH;
    if (isFiltered) facts.filter = row.behavior;
    facts.mayWait = mayWait;
    facts.strikes = isTrigger && definitions.skills.get(deed.skill!)?.form !== 'buff';
    facts.bearsOn = bearsOn;

    const gate = new Binder();
    gate.bind(chance, ({ low }) => (facts.chance = low));
    gate.bind(
      cooldown,
      ({ low }) => (facts.cooldown = Math.min(FOREVER, Math.max(low * SECOND, deed.leastCooldown ?? 0))),
    );
    facts.gate = gate.finish();

    const binder = new Binder();
    binder.bind(amount, ({ low }) => (facts.amount = low * scale));
    bindStatus?.(facts, binder);
    facts.live = binder.finish();
    const isGated = when !== null || facts.gate !== null || facts.cooldown > 0 || facts.filter !== null;
    facts.isElaborate = isGated || facts.live !== null || isTrigger || mayWait;
    return facts;
  };
  return { ...partReaction, recipe, chance, when, status, notes };
}

export function buildProcs(part: PartSheet, owner: ProcOwner): BuiltProc[] {
  part.notes.otherwise('duration', 'this part applies no status that ends');
  return reactionsOf(part, owner).map((reaction) => buildProc(part, owner, reaction));
}
