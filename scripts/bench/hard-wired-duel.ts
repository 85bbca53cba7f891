// The `bout` of packs/duel.yaml with its rules written in: no pack, compiler or bookkeeping. It shows how fast
// JavaScript can play that fight at all, and the resolver's speed is given as a share of it.

const LENGTH = 180;
/** Times that differ by less than this are one instant. */
const INSTANT = 5e-7;
const HIT_CHANCE = 1500 / (1500 + 120);
/** Room for all the poisons that can run at once, as a power of two. */
const POISONS = 16;

const afterArmor = (raw: number): number => raw * (1 - Math.min(0.9, 350 / (350 + 5 * raw)));

class Duel {
  dealt = NaN;
  /** Hits, misses and ticks. */
  events = 0;
  private seed = 0x2545f491;

  private poiseEnds = NaN;
  private tempo = 0;
  private tempoEnds = NaN;
  private bleed = NaN;
  private bleedPaidAt = NaN;
  private bleedTicksLeft = 0;
  /** A queue of poisons, by when each next ticks: that time, its strength and its ticks left. */
  private readonly poisons = new Float64Array(3 * POISONS);
  private firstPoison = 0;
  private poisonCount = 0;

  fight(): void {
    this.dealt = this.poiseEnds = this.tempoEnds = 0;
    this.bleedTicksLeft = this.poisonCount = 0;
    let [now, saluteAt, flecheAt, stamina] = [0, 0, 0, 100];
    for (;;) {
      if (this.tempoEnds <= now + INSTANT) this.tempo = 0;
      const salutes = saluteAt <= now + INSTANT;
      const lunges = !salutes && flecheAt <= now + INSTANT && stamina >= 35 - INSTANT;
      const time = (salutes ? 0.6 : lunges ? 0.9 : 0.45) / (1 + 0.05 * this.tempo);
      if (salutes) saluteAt = now + 25;
      if (lunges) flecheAt = now + 5;
      stamina = Math.min(100, stamina - (lunges ? 35 : 0) + 6 * time);
      now += time;
      if (now > LENGTH + INSTANT) return this.finish();
      this.tickUntil(now + INSTANT);
      if (salutes) this.poiseEnds = now + 10;
      else this.strike(now, lunges);
    }
  }

  /** Marsaglia's xorshift. */
  private random(): number {
    let { seed } = this;
    seed ^= seed << 13;
    seed ^= seed >>> 17;
    this.seed = seed ^= seed << 5;
    return (seed >>> 0) * 2 ** -32;
  }

  private strike(now: number, lunges: boolean): void {
    this.events++;
    if (this.random() >= HIT_CHANCE) return;
    const isPoised = this.poiseEnds > now + INSTANT;
    const crit = this.random() < (lunges ? 0.12 : 0.15) + (isPoised ? 0.1 : 0);
    const scale = (isPoised ? 1.8 : 1.35) * (crit ? 1.5 : 1);
    if (lunges) {
      const raw = (260 + 160 * this.random()) * 1.3 * scale;
      this.dealt += afterArmor(raw);
      this.payBleed(now);
      this.bleed = 0.15 * raw;
      this.bleedTicksLeft = 6;
      return;
    }
    const raw = (70 + 60 * this.random()) * scale;
    this.dealt += afterArmor(0.6 * raw) + 0.4 * raw * 0.75;
    if (crit) {
      this.tempo = Math.min(4, (this.tempoEnds > now + INSTANT ? this.tempo : 0) + 1);
      this.tempoEnds = now + 4;
    }
    if (this.random() < 0.25) this.queuePoison(now + 1, 0.08 * raw * 0.9, 3);
  }

  private payBleed(now: number): void {
    if (this.bleedTicksLeft > 0 && now - this.bleedPaidAt > INSTANT) {
      this.dealt += this.bleed * (now - this.bleedPaidAt);
      this.events++;
    }
    this.bleedPaidAt = now;
  }

  private queuePoison(ticksAt: number, strength: number, ticks: number): void {
    const at = 3 * ((this.firstPoison + this.poisonCount++) & (POISONS - 1));
    this.poisons[at] = ticksAt;
    this.poisons[at + 1] = strength;
    this.poisons[at + 2] = ticks;
  }

  private tickUntil(time: number): void {
    for (; this.bleedTicksLeft > 0 && this.bleedPaidAt + 1 <= time; this.bleedTicksLeft--)
      this.payBleed(this.bleedPaidAt + 1);
    const { poisons } = this;
    while (this.poisonCount > 0 && poisons[3 * this.firstPoison]! <= time) {
      const at = 3 * this.firstPoison;
      this.firstPoison = (this.firstPoison + 1) & (POISONS - 1);
      this.poisonCount--;
      this.dealt += poisons[at + 1]!;
      this.events++;
      if (poisons[at + 2]! > 1) this.queuePoison(poisons[at]! + 1, poisons[at + 1]!, poisons[at + 2]! - 1);
    }
  }

  /** What has accrued since the last ticks is paid too. */
  private finish(): void {
    this.tickUntil(LENGTH + INSTANT);
    this.payBleed(LENGTH);
    for (let place = 0; place < this.poisonCount; place++, this.events++) {
      const at = 3 * ((this.firstPoison + place) & (POISONS - 1));
      this.dealt += this.poisons[at + 1]! * (LENGTH + 1 - this.poisons[at]!);
    }
  }
}

export interface Ceiling {
  readonly dps: number;
  readonly eventsPerFight: number;
  readonly eventsPerCpuSecond: number;
}

export function playDuels(fights: number): Ceiling {
  const duel = new Duel();
  const started = process.cpuUsage();
  let dealt = 0;
  for (let fight = 0; fight < fights; fight++) {
    duel.fight();
    dealt += duel.dealt;
  }
  const { user, system } = process.cpuUsage(started);
  return {
    dps: dealt / LENGTH / fights,
    eventsPerFight: duel.events / fights,
    eventsPerCpuSecond: duel.events / ((user + system) / 1e6),
  };
}

/** After a warm-up. */
export function measureCeiling(): Ceiling {
  playDuels(10_000);
  return playDuels(100_000);
}
