import type { ActorPlan, Application } from '@quintain/model';
import { ActorCompiler } from '../actor-compiler';
import type { Definitions } from '../definitions';
import { reachOfParts, type PartReach } from '../reach';

/** An actor that holds one stack of each status that it has been given. */
export class Holder {
  readonly actor: ActorCompiler;
  parts: PartReach[];
  private readonly stacks: Int32Array;

  constructor(
    plan: ActorPlan,
    private readonly startsWith: readonly string[],
    definitions: Definitions,
  ) {
    this.actor = new ActorCompiler(plan, definitions);
    this.stacks = new Int32Array(definitions.statusList.length);
    this.parts = reachOfParts(this.actor, this.stacks);
  }

  statusesFor(recipient: Application['to']): string[] {
    return this.usableParts()
      .flatMap(({ part }) => part.applications)
      .flatMap(({ status, to }) => (to === recipient ? status : []));
  }

  /** Takes these and the statuses that it can give itself. Says whether its rows changed. */
  take(granted: Iterable<string>): boolean {
    const added = [...granted, ...this.startsWith, ...this.statusesFor('self')]
      .map((id) => this.actor.definitions.statuses.get(id)!)
      .filter(({ facts, rows }) => rows.length > 0 && this.stacks[facts.index] === 0);
    if (added.length === 0) return false;
    for (const { facts } of added) this.stacks[facts.index] = 1;
    this.parts = reachOfParts(this.actor, this.stacks);
    return true;
  }

  /** Leaves out the skills that only a status which it does not hold could trigger. */
  usableParts(): PartReach[] {
    const isListed = ({ part }: PartReach): boolean => part.skill.slot < this.actor.listLength;
    const triggered = new Set(
      this.parts.filter(isListed).flatMap(({ part }) => part.draft.triggers.map(({ skill }) => skill)),
    );
    return this.parts.filter((reach) => isListed(reach) || triggered.has(reach.part.skill.id));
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
