// How lucky a fight has been. The resolver adds to these sums, and a simulation takes what they explain out of its means.
import type { Microseconds } from '@quintain/model';
import type { FightFacts } from './facts';
import type { TableState } from './hits/hit-table';
import { objectList } from './object-list';
import type { Sampler } from './observers';

/** A draw with nothing at stake may still set something off. It counts for this, which is never mistaken for damage. */
export const TOKEN_STAKE = 2 ** -64;

export const orToken = (stake: number): number => (stake === 0 ? TOKEN_STAKE : stake);

/**
 * What rides on a kind of draw: damage, healing, or nothing that can be told beforehand. `again` is for draws that
 * another meter has too, with another weight.
 */
export type Stakes = 'damage' | 'healing' | 'unknown' | 'again';

/**
 * How lucky one kind of draw has been in this fight: the sum of `(outcome - chance) x stake`. Each stake is known
 * before its draw, so the sum's true mean is exactly 0, however the fight goes.
 */
export class LuckMeter {
  sum = NaN;
  /** What the sum was when the last part of the fight began. */
  early = NaN;

  constructor(
    readonly label: string,
    readonly ofParty: boolean,
    readonly stakes: Stakes,
  ) {
    this.sum = this.early = 0;
  }

  add(surprise: number, stake: number): void {
    this.sum += surprise * orToken(stake);
  }
}

/** A skill that finishes a fight, or a status that would outlast it, changes what luck is worth from about here on. */
const LATE = 0.8;

export class LuckMeters implements Sampler {
  /** In the order in which they were first needed. */
  readonly all: LuckMeter[] = objectList();
  /** The events that an actor may hear when it is struck. */
  readonly heardByVictims: number;
  /** When the last part of this fight begins; infinite once it has. */
  private lateFrom: Microseconds = NaN;
  private readonly byLabel = new Map<string, LuckMeter>();

  /** `tables` hold some luck back until they are asked for it. */
  constructor(
    facts: FightFacts,
    private readonly tables: readonly TableState[],
  ) {
    const actors = [...facts.party.map(({ actor }) => actor), ...facts.monsters];
    this.heardByVictims = actors.reduce((events, { kit }) => events | kit.ownEvents, 0);
  }

  of(label: string, ofParty: boolean, stakes: Stakes): LuckMeter {
    let meter = this.byLabel.get(label);
    if (meter === undefined) {
      this.byLabel.set(label, (meter = new LuckMeter(label, ofParty, stakes)));
      this.all.push(meter);
    }
    return meter;
  }

  openFight(length: Microseconds): void {
    this.lateFrom = LATE * length;
    for (const meter of this.all) meter.sum = meter.early = 0;
  }

  /** What happens at the very instant of `lateFrom` is late. */
  sample(instant: Microseconds): Microseconds {
    if (instant >= this.lateFrom) this.endEarlyPart();
    return this.lateFrom - 1;
  }

  closeFight(): void {
    if (this.lateFrom < Infinity) this.endEarlyPart();
    else this.settleTables();
  }

  private endEarlyPart(): void {
    this.settleTables();
    for (const meter of this.all) meter.early = meter.sum;
    this.lateFrom = Infinity;
  }

  private settleTables(): void {
    for (const table of this.tables) table.settleLuck();
  }
}
