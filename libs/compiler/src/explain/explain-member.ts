import type { ExplainedMember, ExplainedPart } from '@quintain/contracts';
import { orRefusal, Refusal, VERB_TYPES } from '@quintain/model';
import type { Definitions } from '../definitions';
import { KitPlan } from '../kit-plan';
import type { Loadout, LockedSupport } from '../link/loadout';
import { KitReach, type PartReach } from '../reach';
import type { Row } from '../rows';
import type { ActorSheet } from '../sheets/actor-sheet';
import { walk, type Term } from '../terms/term';
import { explainStatus } from './explain-status';
import { linesOf, ownRows, RowBook } from './row-book';
import { applied, idle, whyMatched, type Verdict } from './row-words';
import { levelFigures, shapeFigures, useFigures } from './shape-figures';

/** The pack's own stats, the pools, and every other stat that the build or a row moves from its default. */
function actorFigures(actor: ActorSheet): Term[] {
  const { ruleset, ownStats } = actor.definitions;
  const stats = [...ruleset.stats].filter(([, { owner }]) => owner === 'actor');
  const inOrder = (['formulas', 'vitals', 'defense'] as const).flatMap((wanted) =>
    stats.filter(([, { domain }]) => domain === wanted),
  );
  return inOrder.flatMap(([stat, { types, base = 0, unit }]) => {
    const kinds =
      types === undefined ? [undefined] : [...ruleset.damageTypes, ...(stat === 'resist' ? VERB_TYPES : [])];
    const usual = actor.signed(base, unit === 'percent' ? 'share' : 'number').low;
    const isAlwaysShown = ownStats.has(stat) || ruleset.resources.includes(stat);
    return kinds.flatMap((type) => {
      // Linking has refused any stat that lacks a value and that the actor reads.
      const line = orRefusal(() => actor.stat(stat, type));
      if (line instanceof Refusal) return [];
      return isAlwaysShown || ownRows(line).size > 0 || !actor.baseOf(stat, type).is(usual) ? line : [];
    });
  });
}

/** The part's own stats, such as its `critChance`, that rows move and that reach a fight through some formula. */
function statsReadByFormulas({ part, applications }: PartReach): Term[] {
  const formulas: Term[] = [];
  walk(
    [part, ...applications].flatMap(({ notes }) => notes.terms),
    (term) => (term.operation === 'formula' || term.operation === 'condition') && formulas.push(term),
  );
  const stats: Term[] = [];
  walk(formulas, (term) => {
    const isOwn =
      term.operation === 'figure' && part.definitions.ruleset.stats.get(term.label)?.owner === 'part';
    if (isOwn && term.label !== 'cost' && ownRows(term).size > 0) stats.push(term);
  });
  return stats;
}

/** One build or minion while it holds some statuses. Its figures are the terms that a fight would use. */
export class MemberExplainer {
  private readonly book: RowBook;

  constructor(
    private readonly member: string,
    readonly reach: KitReach,
    locked: readonly LockedSupport[],
  ) {
    this.book = new RowBook(reach, locked);
  }

  private get parts(): PartReach[] {
    return this.reach.parts.filter(({ part }) => !part.skill.isInnate);
  }

  get skills(): string[] {
    return this.parts.map(({ part }) => part.skill.id);
  }

  explain(onlySkill?: string): ExplainedMember {
    const { reach, member } = this;
    const holds = reach.kit.definitions.statusList
      .map(({ facts }) => ({ status: facts.id, stacks: reach.stacks[facts.index]! }))
      .filter((held) => held.stacks > 0);
    const judge = (row: Row): Verdict => {
      const reason = reach.whyIdle(row);
      if (reason !== undefined) return idle(reason);
      return applied(
        row.kind === 'modifier' ? 'it is a stat of the actor' : 'it waits for an event of the actor',
      );
    };
    const subject = { modifiers: reach.actor.modifiers, concerns: (row: Row) => reach.isOfActor(row), judge };
    const parts = this.parts.filter(({ part }) => onlySkill === undefined || part.skill.id === onlySkill);
    return {
      member,
      holds,
      ...this.book.sheet(subject, actorFigures(reach.actor)),
      parts: parts.map((part) => this.explainPart(part)),
    };
  }

  private explainPart(reach: PartReach): ExplainedPart {
    const { book } = this;
    const { part } = reach;
    const { skill, isImpact, modifiers } = part;
    const own = [
      ...levelFigures(part),
      ...linesOf(part.notes),
      ...useFigures(part),
      ...shapeFigures(part, reach.shape),
    ];
    const lines = [...own, ...statsReadByFormulas(reach).filter((stat) => !own.includes(stat))];
    const judge = (row: Row): Verdict => {
      const reason = reach.whyIdle(row);
      if (reason === undefined) return applied(whyMatched(row, part.tags));
      if (reach.isReachedBy(row))
        return idle(
          `${reason}, so it reaches only the ${row.kind === 'modifier' && row.stat === 'healingDone' ? 'healing' : 'damage'} over time`,
        );
      return idle(this.reach.reachesMinion(row) ? 'it reaches minions instead' : reason);
    };
    const concerns = (row: Row): boolean =>
      !this.reach.isOfActor(row) || reach.procs.some((proc) => proc.row === row);
    return {
      skill: skill.id,
      skillSlot: skill.slot,
      level: part.actor.count(skill.level).low,
      part: isImpact ? 'impact' : 'hit',
      form: part.plan.form.name,
      tags: [...part.tags.own],
      ...book.sheet({ skill, modifiers, concerns, judge }, lines),
      applies: reach.applications
        .filter(({ row }) => row === undefined || reach.whyIdle(row) === undefined)
        .map((proc) => explainStatus(reach, proc, book)),
    };
  }
}

/** One for the build, and one for each kind of minion that it summons. */
export function explainersOf(
  member: string,
  loadout: Loadout,
  definitions: Definitions,
  held: ReadonlyMap<string, number>,
): MemberExplainer[] {
  const kit = new KitPlan(loadout.buildPlan, definitions);
  const stacks = Int32Array.from(
    definitions.statusList,
    ({ facts: { id } }) => held.get(id) ?? Number(kit.startsWith.includes(id)),
  );
  const reach = new KitReach(kit, stacks);
  const summons = kit.skills.flatMap(({ definition }) => definition.summon?.monster ?? []);
  const minions = reach.minions.map(
    (minion, index) => new MemberExplainer(`${member}/${summons[index]}`, minion, []),
  );
  return [new MemberExplainer(member, reach, loadout.locked), ...minions];
}
