import { orRefusal, type Recipient } from '@quintain/model';
import type { Definitions } from '../definitions';
import { NO_FORMULAS } from '../formula-stats';
import { KitPlan, type KitInput } from '../kit-plan';
import { KitReach, type PartReach } from '../reach';
import type { Row } from '../rows';

/** An actor that holds one stack of each status that it has been given. */
export class Holder {
  readonly kit: KitPlan;
  reach: KitReach;
  private readonly stacks: Int32Array;
  private extremes: KitReach[] | undefined;

  constructor(input: KitInput, definitions: Definitions) {
    this.kit = new KitPlan(input, definitions);
    this.stacks = new Int32Array(this.kit.stackCount);
    this.reach = new KitReach(this.kit, this.stacks);
  }

  statusesFor(recipient: Recipient): string[] {
    const parts = [
      ...this.usableParts(),
      ...(recipient !== 'self' ? this.reach.minions.flatMap((minion) => minion.parts) : []),
    ];
    return parts
      .flatMap(({ applications }) => applications)
      .flatMap(({ deed }) => (deed.to === recipient ? deed.status! : []));
  }

  /** Takes these and the statuses that it can give itself. Says whether its rows changed. */
  take(granted: Iterable<string>): boolean {
    const added = [...granted, ...this.statusesFor('self'), ...this.statusesFor('owner')]
      .map((id) => this.kit.definitions.statuses.get(id)!)
      .filter(({ facts, rows }) => rows.length > 0 && this.stacks[facts.index] === 0);
    if (added.length === 0) return false;
    for (const { facts } of added) this.stacks[facts.index] = 1;
    this.reach = new KitReach(this.kit, this.stacks);
    return true;
  }

  /** Once it has all its statuses. A formula may come to nothing at one stack of each, but not at none or at the most. */
  isEverReachedBy(row: Row): boolean {
    if (this.reach.isReachedBy(row)) return true;
    const { kit, stacks } = this;
    if (kit.formulaStats === NO_FORMULAS || !stacks.includes(1)) return false;
    const most = stacks.map((held, index) => held && kit.definitions.statusList[index]!.facts.maxStacks);
    this.extremes ??= [new Int32Array(stacks.length), most]
      .map((held) => orRefusal(() => new KitReach(kit, held)))
      .filter((reach) => reach instanceof KitReach);
    return this.extremes.some((reach) => reach.isReachedBy(row));
  }

  /** Leaves out the skills that only a status which it does not hold could trigger. */
  usableParts(): PartReach[] {
    const { parts } = this.reach;
    const isOwn = ({ part: { skill } }: PartReach): boolean =>
      skill.slot < this.kit.listedSkills || skill.isInnate;
    const triggered = new Set(
      parts.filter(isOwn).flatMap(({ procs }) => procs.map(({ deed }) => deed.triggers && deed.skill)),
    );
    return parts.filter((reach) => isOwn(reach) || triggered.has(reach.part.skill.id));
  }
}

/** Gives each of these allies every status that it or another can give it. */
export function shareStatuses(holders: readonly Holder[]): void {
  // A status may bring a payload, and so another status.
  for (let changed = true; changed;) {
    const shared = new Set(holders.flatMap((holder) => holder.statusesFor('party')));
    changed = holders.filter((holder) => holder.take(shared)).length > 0;
  }
}
