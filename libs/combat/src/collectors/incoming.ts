import { SECOND, type FightTotals } from '@quintain/model';
import type { Actor } from '../actors/actor';
import type { Arena } from '../arena';
import type { Damage } from '../hits/damage';
import { objectList } from '../object-list';
import type { VictimObserver } from '../observers';
import { creditOf, summed, type Collector } from './collector';

type Incoming = Pick<FightTotals, 'incoming' | 'deaths'>;

/** What one part of one skill of one kind of attacker did to one member. */
class Line {
  /** In this fight. */
  taken = NaN;
  absorbed = NaN;
  avoided = NaN;
  readonly rates = { taken: 0, absorbed: 0, avoided: 0 };
  readonly deaths = { count: 0, first: 0, seconds: 0 };

  constructor(readonly key: { member: number; source: number | string; skill: string; part: string }) {
    this.taken = this.absorbed = this.avoided = 0;
  }
}

/** What came at each member of the party, and what killed it. */
export class IncomingCollector implements Collector<Incoming>, VictimObserver {
  private readonly lines = new Map<string, Line>();
  private readonly list: Line[] = objectList();
  /** For each member, by the number of each damage that has come at it. */
  private readonly linesByDamage: (Line | null)[][];
  private hasDeath = false;

  constructor(
    private readonly arena: Arena,
    party: readonly Actor[],
  ) {
    this.linesByDamage = party.map(() => objectList());
    for (const member of party) member.observe(this);
  }

  private lineOf({ index }: Actor, damage: Damage): Line {
    const lines = this.linesByDamage[index]!;
    while (lines.length <= damage.number) lines.push(null);
    return (lines[damage.number] ??= this.openLine(index, damage));
  }

  private openLine(member: number, damage: Damage): Line {
    const { source: attacker, skill, part } = damage;
    const key = {
      member,
      source: attacker.side.isParty ? creditOf(damage).member : attacker.facts.id,
      skill,
      part,
    };
    const text = JSON.stringify(key);
    let line = this.lines.get(text);
    if (line === undefined) {
      this.lines.set(text, (line = new Line(key)));
      this.list.push(line);
    }
    return line;
  }

  damage(victim: Actor, damage: Damage): void {
    const line = this.lineOf(victim, damage);
    line.taken += damage.total;
    line.absorbed += damage.absorbed;
  }

  miss(victim: Actor, damage: Damage, avoided: number): void {
    this.lineOf(victim, damage).avoided += avoided;
  }

  death(victim: Actor, cause: Damage): void {
    const { deaths } = this.lineOf(victim, cause);
    deaths.count++;
    deaths.seconds += this.arena.now / SECOND;
    if (!this.hasDeath) deaths.first++;
    this.hasDeath = true;
  }

  closeFight(perSecond: number): void {
    this.hasDeath = false;
    for (const line of this.list) {
      line.rates.taken += line.taken * perSecond;
      line.rates.absorbed += line.absorbed * perSecond;
      line.rates.avoided += line.avoided * perSecond;
      line.taken = line.absorbed = line.avoided = 0;
    }
  }

  take(): Incoming {
    // Sorted first, so that the order in which lines were opened moves no last digit.
    const lines = [...this.lines.keys()].sort().map((text) => this.lines.get(text)!);
    const incoming = lines.map(({ key, rates }) => ({ ...key, ...rates }));
    const deaths = lines.map(({ key: { member, source, skill }, deaths: sums }) => ({
      member,
      source,
      skill,
      ...sums,
    }));
    for (const { rates, deaths: sums } of lines) {
      rates.taken = rates.absorbed = rates.avoided = sums.count = sums.first = sums.seconds = 0;
    }
    return {
      incoming: summed(incoming, 'taken', 'absorbed', 'avoided'),
      deaths: summed(deaths, 'count', 'first', 'seconds'),
    };
  }
}
