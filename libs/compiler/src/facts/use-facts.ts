import { CostFacts, UseFacts } from '@quintain/combat';
import { UseDraft } from '@quintain/mechanics';
import { append, LIFE, ownValue, SECOND, type Resource } from '@quintain/model';
import type { PartSheet } from '../sheets/part-sheet';
import { Binder } from '../terms/live';
import { atLeast, constant, figure, labeled, operate, sum, type Term } from '../terms/term';

/** What each pool pays, once rules have moved costs among them. */
function costsOf(part: PartSheet, { paidIn }: UseDraft): Map<Resource, Term> {
  const rules = part.rows.rules.filter(({ mechanic }) => 'adjustUse' in mechanic);
  const payments = new Map<Resource, Term[]>();
  for (const resource of part.definitions.ruleset.resources) {
    if (ownValue(part.skill.definition.cost, resource) === undefined) continue;
    const cost = part.cost(resource).operands[0]!;
    const payer = paidIn.get(resource);
    append(
      payments,
      payer ?? resource,
      payer === undefined ? cost : operate('label', [cost], { label: 'by rule', rows: rules }),
    );
  }
  return new Map(
    Array.from(payments, ([resource, terms]) => [resource, figure('cost', sum(terms), resource)]),
  );
}

/** For the skill whose first part this is. */
export function buildUse(part: PartSheet): UseFacts {
  const { notes, atStart, startModifiers, skill } = part;
  const { definition } = skill;
  const { knobs, ruleset } = part.definitions;
  const draft = new UseDraft();
  for (const { mechanic } of part.rows.rules) mechanic.adjustUse?.(draft, definition, knobs);
  const use = new UseFacts();
  const binder = new Binder();

  // Formulas still read the speed that it would have, since they may divide by it.
  use.lacksWeapon = skill.needsWeapon && part.weapon === undefined;
  const speed = use.lacksWeapon
    ? figure('speed', constant(0, 'share', 'without its weapon'))
    : part.stat('speed');
  notes.show(speed, speed.is(1));
  const shortest = constant(knobs.minUseTime / SECOND, 'seconds', 'minUseTime');
  const ownTime = atStart.amount(definition.time, 'seconds');
  const time = atLeast(shortest, speed.is(1) ? ownTime : operate('over', [ownTime, labeled(speed, 'speed')]));
  binder.bind(speed, ({ low }) => (use.speed = low));
  binder.bind(notes.show(figure('time', time)), ({ low }) => (use.time = low * SECOND));

  const hasCooldown =
    definition.cooldown !== 0 || startModifiers.of('cooldown').some(({ operation }) => operation === 'flat');
  const ownCooldown = atStart.amount(definition.cooldown, 'seconds');
  const cooldown = hasCooldown
    ? notes.show(figure('cooldown', startModifiers.apply('cooldown', ownCooldown)))
    : ownCooldown;
  binder.bind(cooldown, ({ low }) => (use.cooldown = low * SECOND));
  notes.otherwise('cooldown', 'this skill has no cooldown');

  const lockout = figure('lockout', atStart.amount(definition.lockout, 'seconds'));
  binder.bind(notes.show(lockout, lockout.is(0)), ({ low }) => (use.lockout = low * SECOND));
  const firstAfter = figure('firstAfter', atStart.amount(definition.firstAfter, 'seconds'));
  const firstBinder = new Binder();
  firstBinder.bind(notes.show(firstAfter, firstAfter.is(0)), ({ low, high }) => {
    use.earliestFirstUse = low * SECOND;
    use.latestFirstUse = high * SECOND;
  });

  // Life is the last that it is said to lack.
  const costs = [...costsOf(part, draft)].map(([id, term]) => ({
    resource: ruleset.resources.indexOf(id),
    term: notes.show(term),
  }));
  const inOrder = [
    ...costs.filter(({ resource }) => resource !== LIFE),
    ...costs.filter(({ resource }) => resource === LIFE),
  ];
  for (const { resource, term } of inOrder.toReversed()) {
    if (term.is(0)) continue;
    const cost = (use.firstCost = new CostFacts(resource, use.firstCost));
    binder.bind(term, ({ low }) => (cost.amount = low));
  }
  notes.otherwise('cost', ({ modifier: { resource } }) =>
    resource === undefined ? 'this skill has no cost' : `this skill costs no ${resource}`,
  );

  const rule = atStart.conditions(definition.when, notes.read);
  use.conditions = skill.listings.map((when) => [...rule, ...atStart.conditions(when, notes.read)]);
  use.stopWhen =
    definition.stopWhen === undefined ? null : atStart.conditions(definition.stopWhen, notes.read);
  use.damageTakenWhileUsing = draft.damageTakenWhileUsing;
  use.live = binder.finish();
  use.liveFirstUse = firstBinder.finish();
  use.isDemanding =
    use.firstCost !== null ||
    use.live !== null ||
    use.time === Infinity ||
    use.damageTakenWhileUsing !== 1 ||
    use.conditions.some(({ length }) => length > 0);
  return use;
}
