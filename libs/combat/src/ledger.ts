import { compareText, DAMAGE_TYPES, RESOURCES, SECOND, type FightTotals } from '@quintain/model';
import type { Actor } from './actor';
import type { Arena } from './arena';
import { Blow } from './blow';
import type { StatusFacts } from './facts';

/** A blow, and who earns it. */
export class LedgerLine extends Blow {
  constructor(
    readonly source: Actor,
    readonly skill: string,
    readonly part: string,
    isTick: boolean,
  ) {
    super(isTick);
  }
}

// A span of time is counted by taking away its start and adding its end.

export class StatusTally {
  heldMicroseconds = NaN;
  stackMicroseconds = NaN;
}

/** Sums for a member or a kind of monster. */
export class HolderTally {
  presentMicroseconds = NaN;
  dpsTaken = NaN;
  deaths = 0;
  readonly statuses: readonly StatusTally[];
  readonly spent = new Float64Array(RESOURCES.length);
  readonly starvedMicroseconds = new Float64Array(RESOURCES.length);

  constructor(statuses: number) {
    this.statuses = Array.from({ length: statuses }, () => new StatusTally());
    this.clear();
  }

  clear(): void {
    this.presentMicroseconds = this.dpsTaken = this.deaths = 0;
    for (const status of this.statuses) status.heldMicroseconds = status.stackMicroseconds = 0;
    this.spent.fill(0);
    this.starvedMicroseconds.fill(0);
  }
}

function compareLines(one: LedgerLine, other: LedgerLine): number {
  return (
    one.source.index - other.source.index ||
    compareText(one.skill, other.skill) ||
    compareText(one.part, other.part)
  );
}

/** Keeps the sums of a run of fights. */
export class Ledger {
  private readonly partyLines: LedgerLine[] = [];
  private readonly members = new Map<number, HolderTally>();
  private readonly monsters = new Map<string, HolderTally>();

  constructor(private readonly arena: Arena) {}

  openLine(source: Actor, skill: string, part: string, isTick = false): LedgerLine {
    const line = new LedgerLine(source, skill, part, isTick);
    if (source.side.isParty) this.partyLines.push(line);
    return line;
  }

  openStatusLine(source: Actor, skill: string, status: StatusFacts): LedgerLine {
    const line = this.openLine(source, skill, status.id, true);
    if (status.type >= 0) line.first = line.portionOf(status.type);
    return line;
  }

  tallyOf(holder: number | string): HolderTally {
    const tallies: Map<number | string, HolderTally> =
      typeof holder === 'number' ? this.members : this.monsters;
    const tally = tallies.get(holder) ?? new HolderTally(this.arena.facts.statuses.length);
    tallies.set(holder, tally);
    return tally;
  }

  closeFight(): void {
    const { actors, appeared, now, party } = this.arena;
    const perSecond = SECOND / now;
    for (const { portions } of this.partyLines) for (const portion of portions) portion.closeFight(perSecond);
    for (let order = party.capacity; order < appeared; order++) {
      actors[order]!.tally.dpsTaken += actors[order]!.damageFromEnemies * perSecond;
    }
  }

  take(party: readonly Actor[]): Omit<FightTotals, 'timeline'> {
    const monsters = [...this.monsters].toSorted(([one], [other]) => compareText(one, other));
    const holders = [...this.members, ...monsters];
    const totals = {
      counts: this.arena.party.takeCounts(),
      breakdown: this.breakdown(),
      skills: party.flatMap(({ index, facts, slots }) =>
        slots
          .slice(0, facts.listLength)
          .map((slot) => ({ member: index, skill: slot.facts.id, landings: slot.landings }))
          .toSorted((one, other) => compareText(one.skill, other.skill)),
      ),
      targets: monsters.map(([monster, tally]) => ({ monster, dps: tally.dpsTaken, kills: tally.deaths })),
      presence: holders.map(([holder, tally]) => ({ holder, seconds: tally.presentMicroseconds / SECOND })),
      uptimes: holders.flatMap(([holder, tally]) => this.uptimes(holder, tally)),
      resources: [...this.members].flatMap(([member, tally]) => resources(member, tally)),
    };
    this.arena.monsters.takeCounts();
    for (const { portions } of this.partyLines) for (const portion of portions) portion.dps = 0;
    for (const [, tally] of holders) tally.clear();
    for (const slot of party.flatMap((member) => member.slots)) slot.landings = 0;
    return totals;
  }

  private breakdown(): FightTotals['breakdown'] {
    const rows: FightTotals['breakdown'][number][] = [];
    let sums: number[] = [];
    let previous: LedgerLine | undefined;
    for (const line of this.partyLines.sort(compareLines)) {
      if (line.portions.every(({ dps }) => dps === 0)) continue;
      // A status may be called `hit` or `impact`, and then shares that part's row.
      if (previous === undefined || compareLines(previous, line) !== 0) {
        sums = DAMAGE_TYPES.map(() => 0);
        rows.push({ member: line.source.index, skill: line.skill, part: line.part, dpsByType: sums });
      }
      for (const { type, dps } of line.portions) sums[type]! += dps;
      previous = line;
    }
    return rows;
  }

  private uptimes(holder: number | string, tally: HolderTally): FightTotals['uptimes'] {
    return this.arena.facts.statuses
      .filter(({ index }) => tally.statuses[index]!.heldMicroseconds > 0)
      .map(({ id, index }) => ({
        holder,
        status: id,
        seconds: tally.statuses[index]!.heldMicroseconds / SECOND,
        stackSeconds: tally.statuses[index]!.stackMicroseconds / SECOND,
      }));
  }
}

function resources(member: number, tally: HolderTally): FightTotals['resources'] {
  return RESOURCES.map((resource, index) => ({
    member,
    resource,
    spent: tally.spent[index]!,
    starvedSeconds: tally.starvedMicroseconds[index]! / SECOND,
  })).filter(({ spent, starvedSeconds }) => spent > 0 || starvedSeconds > 0);
}
