import { compareText, DAMAGE_TYPES, RESOURCES, SECOND, type FightTotals } from '@quintain/model';
import type { Actor } from './actor';
import type { Arena } from './arena';
import { noCounts } from './side';

/** What one part or status of one actor's skill has dealt. */
export class LedgerLine {
  /** In this fight. */
  readonly byType = new Float64Array(DAMAGE_TYPES.length);
  /** Summed over fights. */
  readonly dpsByType = new Float64Array(DAMAGE_TYPES.length);

  constructor(
    readonly source: Actor,
    readonly skill: string,
    readonly part: string,
  ) {}
}

/** Sums for a member or a kind of monster. A span is counted by taking away its start and adding its end. */
export class HolderTally {
  presentMicroseconds = 0;
  dpsTaken = 0;
  deaths = 0;
  readonly heldMicroseconds: Float64Array;
  readonly stackMicroseconds: Float64Array;
  readonly spent = new Float64Array(RESOURCES.length);
  readonly starvedMicroseconds = new Float64Array(RESOURCES.length);

  constructor(statuses: number) {
    this.heldMicroseconds = new Float64Array(statuses);
    this.stackMicroseconds = new Float64Array(statuses);
  }

  clear(): void {
    this.presentMicroseconds = 0;
    this.dpsTaken = 0;
    this.deaths = 0;
    for (const sums of [
      this.heldMicroseconds,
      this.stackMicroseconds,
      this.spent,
      this.starvedMicroseconds,
    ]) {
      sums.fill(0);
    }
  }
}

/** Keeps the sums of a run of fights. */
export class Ledger {
  private readonly partyLines: LedgerLine[] = [];
  private readonly members = new Map<number, HolderTally>();
  private readonly monsters = new Map<string, HolderTally>();

  constructor(private readonly arena: Arena) {}

  openLine(source: Actor, skill: string, part: string): LedgerLine {
    const line = new LedgerLine(source, skill, part);
    if (source.side.isParty) this.partyLines.push(line);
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
    for (const { byType, dpsByType } of this.partyLines) {
      for (let type = 0; type < byType.length; type++) {
        dpsByType[type]! += byType[type]! * perSecond;
        byType[type] = 0;
      }
    }
    for (let order = party.capacity; order < appeared; order++) {
      actors[order]!.tally.dpsTaken += actors[order]!.damageFromEnemies * perSecond;
    }
  }

  take(party: readonly Actor[]): Omit<FightTotals, 'timeline'> {
    const monsters = [...this.monsters].toSorted(([one], [other]) => compareText(one, other));
    const holders = [...this.members, ...monsters];
    const totals = {
      counts: this.arena.party.counts,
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
    this.arena.party.counts = noCounts();
    this.arena.monsters.counts = noCounts();
    for (const line of this.partyLines) line.dpsByType.fill(0);
    for (const [, tally] of holders) tally.clear();
    for (const slot of party.flatMap((member) => member.slots)) slot.landings = 0;
    return totals;
  }

  private breakdown(): FightTotals['breakdown'] {
    const rows = new Map<string, FightTotals['breakdown'][number]>();
    for (const { source, skill, part, dpsByType } of this.partyLines) {
      if (dpsByType.every((dps) => dps === 0)) continue;
      // A status may be called `hit` or `impact`, and then shares that part's row.
      const key = JSON.stringify([source.index, skill, part]);
      const before = rows.get(key)?.dpsByType;
      const sums = Array.from(dpsByType, (dps, type) => dps + (before?.[type] ?? 0));
      rows.set(key, { member: source.index, skill, part, dpsByType: sums });
    }
    return [...rows.values()].toSorted(
      (one, other) =>
        one.member - other.member || compareText(one.skill, other.skill) || compareText(one.part, other.part),
    );
  }

  private uptimes(holder: number | string, tally: HolderTally): FightTotals['uptimes'] {
    return this.arena.facts.statuses
      .filter(({ index }) => tally.heldMicroseconds[index]! > 0)
      .map(({ id, index }) => ({
        holder,
        status: id,
        seconds: tally.heldMicroseconds[index]! / SECOND,
        stackSeconds: tally.stackMicroseconds[index]! / SECOND,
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
