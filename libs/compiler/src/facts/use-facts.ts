import { CostFacts, UseFacts, WATCHES_POOLS } from '@quintain/combat';
import { UseDraft } from '@quintain/mechanics';
import { append, LIFE, ownValue, SECOND, type Resource } from '@quintain/model';
import type { PartSheet } from '../sheets/part-sheet';
import { Binder } from '../terms/live';
import { atLeast, constant, figure, labeled, operate, sum, type Term } from '../terms/term';
import type { Recipe } from './recipe';

const watchesPools = ({ watches }: { readonly watches: number }): boolean => (watches & WATCHES_POOLS) !== 0;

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
export function useRecipe(part: PartSheet): Recipe<UseFacts> {
  const { notes, atStart, startModifiers, skill } = part;
  const { definition } = skill;
  const { knobs, ruleset } = part.definitions;
  const draft = new UseDraft();
  for (const { mechanic } of part.rows.rules) mechanic.adjustUse?.(draft, definition, knobs);

  // Formulas still read the speed that it would have, since they may divide by it.
  const lacksWeapon = skill.needsWeapon && part.weapon === undefined;
  const speed = lacksWeapon
    ? figure('speed', constant(0, 'share', 'without its weapon'))
    : part.stat('speed');
  notes.show(speed, speed.is(1));
  const shortest = constant(knobs.minUseTime / SECOND, 'seconds', 'minUseTime');
  const ownTime = atStart.amount(definition.time, 'seconds');
  const time = atLeast(shortest, speed.is(1) ? ownTime : operate('over', [ownTime, labeled(speed, 'speed')]));
  notes.show(figure('time', time));

  const hasCooldown =
    definition.cooldown !== 0 || startModifiers.of('cooldown').some(({ operation }) => operation === 'flat');
  const ownCooldown = atStart.amount(definition.cooldown, 'seconds');
  const cooldown = hasCooldown
    ? notes.show(figure('cooldown', startModifiers.apply('cooldown', ownCooldown)))
    : ownCooldown;
  notes.otherwise('cooldown', 'this skill has no cooldown');

  const lockout = figure('lockout', atStart.amount(definition.lockout, 'seconds'));
  notes.show(lockout, lockout.is(0));
  const firstAfter = figure('firstAfter', atStart.amount(definition.firstAfter, 'seconds'));
  notes.show(firstAfter, firstAfter.is(0));

  // Life is the last that it is said to lack.
  const costs = [...costsOf(part, draft)].map(([id, term]) => ({
    resource: ruleset.resources.indexOf(id),
    absorbs: part.definitions.resources.get(id)?.absorbs,
    term: notes.show(term),
  }));
  const lastFirst = [
    ...costs.filter(({ resource }) => resource !== LIFE),
    ...costs.filter(({ resource }) => resource === LIFE),
  ].toReversed();
  notes.otherwise('cost', ({ modifier: { resource } }) =>
    resource === undefined ? 'this skill has no cost' : `this skill costs no ${resource}`,
  );

  const rule = atStart.conditions(definition.when, notes.read);
  const conditions = skill.listings.map((when) => [...rule, ...atStart.conditions(when, notes.read)]);
  const stopWhen =
    definition.stopWhen === undefined ? null : atStart.conditions(definition.stopWhen, notes.read);
  const { damageTakenWhileUsing } = draft;
  const isAlwaysDemanding = damageTakenWhileUsing !== 1 || conditions.some(({ length }) => length > 0);
  const alwaysFollowsLife =
    costs.some(({ resource, absorbs }) => resource === LIFE || absorbs) ||
    conditions.flat().some(watchesPools);

  return () => {
    const use = new UseFacts();
    const binder = new Binder();
    binder.bind(speed, ({ low }) => (use.speed = low));
    binder.bind(time, ({ low }) => (use.time = low * SECOND));
    binder.bind(cooldown, ({ low }) => (use.cooldown = low * SECOND));
    binder.bind(lockout, ({ low }) => (use.lockout = low * SECOND));
    for (const { resource, term } of lastFirst) {
      if (term.is(0)) continue;
      const cost = (use.firstCost = new CostFacts(resource, use.firstCost));
      binder.bind(term, ({ low }) => (cost.amount = low));
    }
    use.live = binder.finish();
    const firstBinder = new Binder();
    firstBinder.bind(firstAfter, ({ low, high }) => {
      use.earliestFirstUse = low * SECOND;
      use.latestFirstUse = high * SECOND;
    });
    use.liveFirstUse = firstBinder.finish();
    use.lacksWeapon = lacksWeapon;
    use.conditions = conditions;
    use.stopWhen = stopWhen;
    use.damageTakenWhileUsing = damageTakenWhileUsing;
    use.followsLife = alwaysFollowsLife || (use.live !== null && watchesPools(use.live));
    use.isDemanding =
      isAlwaysDemanding || use.firstCost !== null || use.live !== null || use.time === Infinity;
    return use;
  };
}
