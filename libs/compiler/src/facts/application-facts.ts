import {
  ApplicationFacts,
  ON_CRIT,
  ON_HIT,
  ON_KILL,
  ON_USE,
  TO_PARTY,
  TO_SELF,
  TO_TARGET,
} from '@quintain/combat';
import {
  ALL_TYPES,
  FOREVER,
  share,
  typeMask,
  type Application,
  type Knobs,
  type Occasion,
  type Recipient,
} from '@quintain/model';
import type { CompiledStatus } from '../definitions';
import { fold, multiplierOf, statValue, withinLimit } from '../fold';
import { DOT, dotTags, matching, type MatchedPart } from '../matching';
import type { ModifierRow } from '../rows';
import { scaledDamage, sumOfTypes } from './damage';

export const OCCASION_BITS: Readonly<Record<Occasion, number>> = {
  use: ON_USE,
  hit: ON_HIT,
  crit: ON_CRIT,
  kill: ON_KILL,
};
const RECIPIENT_CODES: Readonly<Record<Recipient, number>> = {
  target: TO_TARGET,
  self: TO_SELF,
  party: TO_PARTY,
};

/** A status as it is defined, with no modifiers. */
export function plainApplication(
  { definition, facts }: CompiledStatus,
  { chance, to, on }: Omit<Required<Application>, 'status'>,
): ApplicationFacts {
  const application = new ApplicationFacts(facts, RECIPIENT_CODES[to], OCCASION_BITS[on]);
  application.chance = share(chance);
  application.duration = definition.duration;
  application.low = definition.amount ?? 0;
  application.span = 0;
  application.critMultiplier = 1;
  return application;
}

/** The increased and more damage modifiers that scale this status itself, when this part applies it. */
export function dotModifiers(part: MatchedPart, { definition, facts, kind }: CompiledStatus): ModifierRow[] {
  if (!kind.scalesWithDamage) return [];
  const candidates = part.rows.modifiers.filter(
    (row) =>
      row.stat === 'damage' &&
      row.operation !== 'flat' &&
      (row.types & facts.types) !== 0 &&
      (definition.rate === undefined || row.modifier.require.includes(DOT)),
  );
  if (candidates.length === 0) return candidates;
  return matching(candidates, dotTags(part.tags.own, definition.type!, part.rows.rules));
}

/** The modifiers of the hit that a `rate` reads. Those that require `dot` come afterward, and only then. */
export function modifiersReadByRate(part: MatchedPart): ModifierRow[] {
  return part.modifiers.filter(
    ({ modifier }) => !modifier.exclude.includes(DOT) && !modifier.require.includes(DOT),
  );
}

export function typesReadByRate({ definition }: CompiledStatus): number {
  return definition.from?.reduce((mask, type) => mask | typeMask(type), 0) ?? ALL_TYPES;
}

export function buildApplication(
  part: MatchedPart,
  application: Required<Application>,
  status: CompiledStatus,
  byLevel: number,
  knobs: Knobs,
): ApplicationFacts {
  const { definition } = status;
  const facts = plainApplication(status, application);
  if (definition.duration < FOREVER) {
    facts.duration = statValue(part.modifiers, 'duration', definition.duration);
  }
  if (!status.kind.scalesWithDamage) return facts;

  const multiplier = multiplierOf(fold(dotModifiers(part, status), 'damage'));
  if (definition.rate === undefined) {
    facts.low = withinLimit(facts.low * multiplier, 'damage');
  } else if (application.on !== 'use') {
    const modifiers = modifiersReadByRate(part);
    const { low, high } = sumOfTypes(scaledDamage(part, modifiers, byLevel), typesReadByRate(status));
    const scale = share(definition.rate) * multiplier;
    facts.low = low * scale;
    facts.span = withinLimit(high * scale, 'damage') - facts.low;
    facts.critMultiplier = share(statValue(modifiers, 'critMultiplier', knobs.critMultiplier));
    facts.readsHit = true;
  }
  return facts;
}
