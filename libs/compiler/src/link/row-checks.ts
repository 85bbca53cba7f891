// The checks that need rows matched to parts: the caps on a part, and `no-effect`.
import type { Application } from '@quintain/model';
import { ActorCompiler } from '../actor-compiler';
import { Definitions } from '../definitions';
import { reachOfParts, type PartReach } from '../reach';
import { checkPartCaps } from './caps';
import type { Linker } from './linker';
import type { Loadout } from './loadout';
import { checkEffect } from './no-effect';

/** An actor that holds one stack of each status that it has been given. */
class Holder {
  private readonly actor: ActorCompiler;
  private readonly stacks: Int32Array;
  private parts: PartReach[];

  constructor(
    private readonly loadout: Loadout,
    definitions: Definitions,
  ) {
    this.actor = new ActorCompiler(loadout.plan, definitions);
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
    const added = [...granted, ...this.loadout.startsWith, ...this.statusesFor('self')]
      .map((id) => this.actor.definitions.statuses.get(id)!)
      .filter(({ facts, rows }) => rows.length > 0 && this.stacks[facts.index] === 0);
    if (added.length === 0) return false;
    for (const { facts } of added) this.stacks[facts.index] = 1;
    this.parts = reachOfParts(this.actor, this.stacks);
    return true;
  }

  check(linker: Linker): void {
    const { actor, loadout, parts } = this;
    for (const reach of this.usableParts()) checkPartCaps(linker, loadout.path, reach);
    for (const source of loadout.sources)
      checkEffect(linker, loadout.paths.get(source.id)!, source, actor.rowsBySource.get(source.id)!, parts);
  }

  /** Leaves out the skills that only a status which it does not hold could trigger. */
  private usableParts(): PartReach[] {
    const isListed = ({ part }: PartReach): boolean => part.skill.slot < this.actor.listLength;
    const triggered = new Set(
      this.parts.filter(isListed).flatMap(({ part }) => part.draft.triggers.map(({ skill }) => skill)),
    );
    return this.parts.filter((reach) => isListed(reach) || triggered.has(reach.part.skill.id));
  }
}

/** Checks the actors of one side, each with every status that it or an ally can give it. */
export function checkRows(linker: Linker, allies: readonly Loadout[]): void {
  if (linker.hasErrors) return;
  const definitions = new Definitions(linker.definitions());
  const holders = allies.map((loadout) => new Holder(loadout, definitions));
  // A status may bring a payload, and so another status.
  for (let changed = true; changed;) {
    const shared = new Set(holders.flatMap((holder) => holder.statusesFor('party')));
    changed = holders.filter((holder) => holder.take(shared)).length > 0;
  }
  for (const holder of holders) holder.check(linker);
}
