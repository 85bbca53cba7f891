import type { FightTotals } from '@quintain/model';
import type { Actor } from '../actors/actor';
import type { Arena } from '../arena';
import { Counter } from '../meters';
import { objectList } from '../object-list';
import { creditOf, summed, type Collector } from './collector';

type Output = Pick<FightTotals, 'counts' | 'breakdown' | 'heals' | 'rolls' | 'gains'>;

/** For one meter, summed over fights: its healing and overhealing each second, and then each component's DPS. */
type Rates = Float64Array;
const FIRST_COMPONENT = 2;

/** What the party's skills dealt, healed, rolled and gained. */
export class OutputCollector implements Collector<Output> {
  /** By meter. */
  private readonly rates: Rates[] = objectList();

  constructor(
    private readonly arena: Arena,
    private readonly party: readonly Actor[],
  ) {}

  closeFight(perSecond: number): void {
    const meters = this.arena.meters.party;
    for (let index = 0; index < meters.length; index++) {
      const meter = meters[index]!;
      const { components } = meter;
      if (index === this.rates.length)
        this.rates.push(new Float64Array(FIRST_COMPONENT + this.arena.facts.damageTypes.length));
      const rates = this.rates[index]!;
      rates[0]! += meter.healed * perSecond;
      rates[1]! += meter.overhealed * perSecond;
      meter.healed = meter.overhealed = 0;
      for (let place = 0; place < components.length; place++) {
        const component = components[place]!;
        rates[FIRST_COMPONENT + place]! += (component.earlier + component.amount) * perSecond;
        component.amount = component.earlier = 0;
      }
    }
  }

  take(): Output {
    const { meters, facts, party, monsters } = this.arena;
    const rates = this.rates.splice(0);
    const credited = rates.map((own, index) => ({ own, meter: meters.party[index]! }));
    const breakdown = credited.flatMap(({ own, meter }) =>
      meter.components.map(({ type }, place) => ({
        ...creditOf(meter),
        type: facts.damageTypes[type]!,
        dps: own[FIRST_COMPONENT + place]!,
      })),
    );
    const heals = credited.map(({ own, meter }) => {
      const { member, skill } = creditOf(meter);
      return { member, skill, healing: own[0]!, overhealing: own[1]! };
    });
    const { uses, wasted, hits, misses, crits, ticks, kills } = party.counts;
    for (const side of [party, monsters]) Object.assign(side.counts, new Counter());
    return {
      counts: { uses, wasted, hits, misses, crits, ticks, kills },
      breakdown: summed(breakdown, 'dps'),
      heals: summed(heals, 'healing', 'overhealing'),
      rolls: this.takeRolls(),
      gains: this.takeGains(),
    };
  }

  private takeRolls(): Output['rolls'] {
    const tables = this.arena.meters.tables.filter(({ damage }) => damage.side.isParty);
    const rolls = tables.flatMap(({ damage, facts, counts }) => {
      const rows = facts.rows.map(({ name }, row) => ({
        ...creditOf(damage),
        table: facts.id,
        row: name,
        count: counts[row]!,
      }));
      counts.fill(0);
      return rows;
    });
    return summed(rolls, 'count');
  }

  private takeGains(): Output['gains'] {
    const { meters, facts } = this.arena;
    const rows: Output['gains'] = [];
    for (const meter of meters.party) {
      const { gains } = meter;
      if (gains === null) continue;
      const { resources } = facts;
      for (let pool = 0; 2 * pool < gains.length; pool++) {
        rows.push({
          member: Math.floor(pool / resources.length),
          resource: resources[pool % resources.length]!.id,
          source: creditOf(meter).skill,
          gained: gains[2 * pool]!,
          overflow: gains[2 * pool + 1]!,
        });
      }
      gains.fill(0);
    }
    for (const { index, pools } of this.party) {
      for (const pool of pools) {
        const { resource, regenerated, offered } = pool;
        const overflow = Math.max(0, offered - Math.max(0, regenerated));
        rows.push({ member: index, resource: resource.id, source: 'regen', gained: regenerated, overflow });
        pool.offered = pool.regenerated = 0;
      }
    }
    return summed(rows, 'gained', 'overflow');
  }
}
