import type { ExplainedMember, ExplainedPart } from '@quintain/contracts';
import { STATS } from '@quintain/model';
import { ActorCompiler } from '../actor-compiler';
import type { Definitions } from '../definitions';
import { effectiveLevel, levelMultiplier } from '../facts/damage';
import type { Loadout } from '../link/loadout';
import { reachOfParts, type PartReach } from '../reach';
import type { Row } from '../rows';
import { actorStats } from './actor-stats';
import { damageStats } from './damage-stats';
import { StatusExplainer } from './explain-status';
import { hitStats } from './hit-stats';
import { RowBook } from './row-book';
import { applied, idle, whyMatched, type Verdict } from './row-words';
import { levelStats, shapeStats } from './shape-stats';
import { useStats } from './use-stats';

function isOfActor(row: Row): boolean {
  return row.kind === 'modifier' && STATS[row.stat].owner === 'actor';
}

/** One build while it holds some statuses. Values come from the facts and folds that a fight would use. */
export class MemberExplainer {
  private readonly actor: ActorCompiler;
  private readonly stacks: Int32Array;
  private readonly parts: readonly PartReach[];
  private readonly book: RowBook;

  constructor(loadout: Loadout, definitions: Definitions, held: ReadonlyMap<string, number>) {
    this.actor = new ActorCompiler(loadout.plan, definitions);
    this.stacks = Int32Array.from(
      definitions.statusList,
      ({ facts: { id } }) => held.get(id) ?? Number(loadout.startsWith.includes(id)),
    );
    this.parts = reachOfParts(this.actor, this.stacks);
    this.book = new RowBook(this.actor, loadout, this.parts, this.stacks);
  }

  get skills(): string[] {
    return this.actor.skills.map(({ id }) => id);
  }

  explain(member: string, onlySkill?: string): ExplainedMember {
    const { actor, stacks } = this;
    const holds = actor.definitions.statusList
      .map(({ facts }) => ({ status: facts.id, stacks: stacks[facts.index]! }))
      .filter((held) => held.stacks > 0);
    const subject = { concerns: isOfActor, judge: () => applied('it is a stat of the actor') };
    const parts = this.parts.filter(({ part }) => onlySkill === undefined || part.skill.id === onlySkill);
    return {
      member,
      holds,
      ...this.book.sheet(subject, actorStats(actor, stacks)),
      parts: parts.map((reach) => this.explainPart(reach)),
    };
  }

  private explainPart(reach: PartReach): ExplainedPart {
    const { actor, stacks, book } = this;
    const { part } = reach;
    const { skill, isImpact } = part;
    const compiled = actor.skills[skill.slot]!;
    const facts = isImpact ? compiled.part.get(stacks).impact! : compiled.part.get(stacks);
    const first = this.parts.find((other) => other.part.plan === skill.first)!.part;
    const byLevel = levelMultiplier(skill.definition, effectiveLevel(first));
    const weapon = actor.rows().filter(({ kind }) => kind === 'weapon');

    const workings = [
      ...(isImpact
        ? []
        : [
            ...levelStats(part),
            ...useStats(part, compiled.use.get(stacks), actor.definitions.knobs, weapon),
          ]),
      ...damageStats(part, facts, byLevel, weapon),
      ...hitStats(part, facts, actor, weapon),
      ...shapeStats(part, facts.shape),
    ];
    const judge = (row: Row): Verdict => {
      const reason = reach.whyIdle(row);
      if (reason === undefined) return applied(whyMatched(row, part.tags));
      return idle(reach.isReachedBy(row) ? `${reason}, so it reaches only the damage over time` : reason);
    };
    return {
      skill: skill.id,
      skillSlot: skill.slot,
      level: skill.level,
      part: isImpact ? 'impact' : 'hit',
      form: part.plan.form.name,
      tags: [...part.tags.own],
      ...book.sheet({ skillSlot: skill.slot, concerns: (row) => !isOfActor(row), judge }, workings),
      applies: part.applications.map((application, index) =>
        new StatusExplainer(reach, application, reach.statuses[index]!, byLevel).explain(
          book,
          facts.applications[index]!,
        ),
      ),
    };
  }
}
