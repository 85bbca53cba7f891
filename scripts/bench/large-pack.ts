// A seeded pack of any size that passes `quintain check --strict`. It is made of regions of 50 entries, and a
// smaller pack is the start of a larger one, so the same build and encounter are the same work in both.
import { createHash } from 'node:crypto';

type Entry = Record<string, unknown>;
export type GeneratedPack = Record<string, Record<string, Entry>>;

const REGION_ENTRIES = 50;

/** Ids that every generated pack has. Region N has `build_N_0` to `build_N_4`, `party_N`, `skirmish_N` and `raid_N`. */
export const LARGE = {
  build: 'build_0_0',
  party: 'party_0',
  skirmish: 'skirmish_0',
  raid: 'raid_0',
} as const;

const ELEMENTS = ['lightning', 'cold', 'fire', 'chaos'];
const VERBS = ['stab', 'thrust', 'lunge', 'slash', 'chop', 'hack', 'bash', 'smash', 'punch', 'kick'];
const SPELLS = ['flame', 'spark', 'arc_lightning', 'rime_lance', 'black_ice', 'tremor', 'cinder_bomb'];
const ARMOR_SLOTS = ['head', 'body', 'hands', 'feet', 'neck', 'ring', 'ring'];
const HERO_FORMS = ['strike', 'sweep', 'projectile', 'burst', 'strike', 'sweep', 'projectile'] as const;
type Form = (typeof HERO_FORMS)[number];

class Dice {
  private rolls = 0;

  constructor(private readonly seed: string) {}

  whole(low: number, high: number): number {
    const bits = createHash('sha256').update(`${this.seed}/${this.rolls++}`).digest().readUInt32BE();
    return low + (bits % (high - low + 1));
  }

  percent(low: number, high: number): string {
    return `${this.whole(low, high)}%`;
  }

  seconds(low: number, high: number): string {
    return `${this.whole(low * 20, high * 20) / 20}s`;
  }

  range(low: number, high: number): number[] {
    const least = this.whole(low, high);
    return [least, Math.round(least * 1.5)];
  }

  pick<Value>(values: readonly Value[]): Value {
    return values[this.whole(0, values.length - 1)]!;
  }

  some<Value>(count: number, values: readonly Value[]): Value[] {
    const left = [...values];
    return Array.from({ length: count }).flatMap(() => left.splice(this.whole(0, left.length - 1), 1));
  }
}

class Region {
  private readonly dice: Dice;

  constructor(
    private readonly pack: GeneratedPack,
    seed: number,
    private readonly index: number,
  ) {
    this.dice = new Dice(`${seed}/${index}`);
  }

  write(): void {
    this.writeStatuses();
    this.writeSkills();
    this.writeSupports();
    this.writeGear();
    this.writeBuilds();
    this.writeMonsters();
    this.writeEncounters();
  }

  private add(section: string, kind: string, entry: Entry, variant?: number): void {
    const id = this.own(kind, variant);
    (this.pack[section] ??= {})[id] = { name: id.replaceAll('_', ' '), ...entry };
  }

  private own(kind: string, variant?: number): string {
    return [kind, this.index, ...(variant === undefined ? [] : [variant])].join('_');
  }

  /** From this region or any before it, so that references cross the whole pack. */
  private any(kind: string, variant?: number): string {
    return [kind, this.dice.whole(0, this.index), ...(variant === undefined ? [] : [variant])].join('_');
  }

  private writeStatuses(): void {
    const { dice } = this;
    const add = (kind: string, entry: Entry): void =>
      this.add('statuses', kind, { duration: dice.seconds(3, 7), ...entry });
    const boon = (): Entry => ({ stat: dice.pick(['damage', 'speed']), increased: dice.percent(4, 12) });
    add('fervor', { kind: 'modifier', stacking: 'stack', maxStacks: dice.whole(3, 8), modifiers: [boon()] });
    add('anthem', { kind: 'modifier', modifiers: [boon(), { stat: 'armor', flat: dice.whole(20, 90) }] });
    add('hex', { kind: 'modifier', modifiers: [{ stat: 'damageTaken', increased: dice.percent(5, 15) }] });
    add('wound', { kind: 'damageOverTime', type: 'physical', rate: dice.percent(10, 30) });
    add('blight', {
      kind: 'damageOverTime',
      type: dice.pick(ELEMENTS),
      amount: dice.whole(5, 15),
      stacking: dice.pick(['stack', 'independent', 'refresh']),
    });
    add('shelter', { kind: dice.pick(['ward', 'healOverTime']), amount: dice.whole(30, 90) });
  }

  private shapeOf(form: Form): Entry {
    const { dice } = this;
    if (form === 'sweep') return { radius: dice.whole(2, 3), arc: dice.whole(9, 24) * 10 };
    if (form === 'burst') return { radius: dice.whole(2, 4), range: dice.whole(8, 12) };
    if (form === 'strike') return { range: 2 };
    return { velocity: dice.whole(15, 35), [dice.pick(['pierce', 'fork', 'chain'])]: dice.whole(0, 2) };
  }

  /** The first four skills are always ready. The rest hit harder, and have a cooldown. */
  private writeSkills(): void {
    const { dice } = this;
    HERO_FORMS.forEach((form, variant) => {
      const special = {
        cooldown: dice.seconds(3, 8),
        cost: { stamina: dice.whole(6, 14) },
        weaponDamage: dice.percent(150, 220),
        applies: [{ status: this.any(dice.pick(['hex', 'wound', 'blight'])) }],
      };
      const skill = {
        form,
        attack: dice.pick(VERBS),
        ...this.shapeOf(form),
        time: dice.seconds(0.5, 1),
        damage: { [dice.pick(ELEMENTS)]: dice.range(5, 25) },
        damagePerLevel: dice.percent(1, 3),
        ...(variant < 4 ? { weaponDamage: dice.percent(80, 130) } : special),
      };
      this.add('skills', 'skill', skill, variant);
    });
    const applies = ['anthem', 'shelter'].map((kind) => ({ status: this.own(kind), to: 'party' }));
    this.add('skills', 'rally', { form: 'buff', time: '0.4s', cooldown: dice.seconds(10, 18), applies });
  }

  /** The first six fit any hero skill. Then comes one for areas, and one for projectiles. */
  private writeSupports(): void {
    const { dice } = this;
    const less = { stat: 'damage', more: dice.percent(-15, -5), require: ['projectile'] };
    const shift = { kind: dice.pick(['convert', 'gainAs']), from: 'physical', to: dice.pick(ELEMENTS) };
    const ailment = this.any(dice.pick(['hex', 'wound', 'blight']));
    const supports: Entry[] = [
      { modifiers: [{ stat: 'damage', more: dice.percent(15, 35), require: ['attack'] }] },
      { modifiers: [{ stat: 'speed', increased: dice.percent(10, 30) }] },
      { modifiers: ['critChance', 'critMultiplier'].map((stat) => ({ stat, flat: dice.percent(5, 20) })) },
      { behaviors: [{ ...shift, value: dice.percent(15, 50) }] },
      { behaviors: [{ kind: 'payload', status: ailment, chance: dice.percent(20, 60) }] },
      { behaviors: [{ kind: 'payload', status: this.any('fervor'), to: 'self', on: 'hit' }] },
      { behaviors: [{ kind: 'areaRadius', value: dice.whole(2, 6) / 4, require: ['area'] }] },
      { modifiers: [less], behaviors: [{ kind: dice.pick(['pierce', 'chain', 'fork']), value: 1 }] },
    ];
    supports.forEach((support, variant) => this.add('supports', 'support', support, variant));
  }

  private bonuses(): Entry[] {
    const { dice } = this;
    return dice.some(dice.whole(1, 3), [
      { stat: 'life', flat: dice.whole(50, 250) },
      { stat: dice.pick(['armor', 'evasion']), flat: dice.whole(40, 200) },
      { stat: 'resist', type: dice.pick(ELEMENTS), flat: dice.percent(5, 20) },
      { stat: 'damage', increased: dice.percent(5, 25), require: ['attack'] },
      { stat: 'damage', type: 'physical', flat: dice.range(2, 9) },
      { stat: dice.pick(['speed', 'critChance', 'accuracy']), increased: dice.percent(4, 12) },
    ]);
  }

  private writeGear(): void {
    const { dice } = this;
    for (const variant of [0, 1]) {
      const weapon = { damage: { physical: dice.range(45, 75) }, critChance: dice.percent(5, 12) };
      this.add('items', 'weapon', { slot: 'weapon', weapon }, variant);
    }
    ARMOR_SLOTS.forEach((slot, variant) =>
      this.add('items', 'gear', { slot, modifiers: this.bonuses() }, variant),
    );
    const stats = { life: dice.whole(1300, 1900), lifeRegen: 10, manaRegen: 6, staminaRegen: 8 };
    this.add('classes', 'class', { stats, modifiers: this.bonuses() });
    for (const variant of [0, 1, 2]) {
      const after = variant === 0 ? {} : { after: [this.own('passive', variant - 1)] };
      const passive = { class: this.own('class'), ...after, modifiers: this.bonuses() };
      this.add('passives', 'passive', passive, variant);
    }
  }

  private listed(variant: number): Entry {
    const { dice } = this;
    const ofShape = { strike: [], sweep: [6], burst: [6], projectile: [7] }[HERO_FORMS[variant]!];
    const supports = dice.some(dice.whole(1, 5), [0, 1, 2, 3, 4, 5, ...ofShape]);
    return { skill: this.any('skill', variant), supports: supports.map((kind) => this.any('support', kind)) };
  }

  private writeBuilds(): void {
    const { dice } = this;
    const members = [0, 1, 2, 3, 4].map((variant) => {
      const openers = dice.some(dice.whole(1, 3), [
        { skill: this.any('rally') },
        { skill: dice.pick(SPELLS), when: { manaAbove: dice.percent(50, 90) } },
        ...[4, 5, 6].map((special) => this.listed(special)),
      ]);
      const gear = dice.some(dice.whole(3, 7), [...ARMOR_SLOTS.keys()]).map((slot) => this.any('gear', slot));
      const build = {
        class: this.own('class'),
        skills: [...openers, this.listed(variant % 4)],
        items: [this.any('weapon', dice.whole(0, 1)), ...gear],
        passives: Array.from({ length: dice.whole(1, 3) }, (_, depth) => this.own('passive', depth)),
      };
      this.add('builds', 'build', build, variant);
      return { build: this.own('build', variant), at: [-dice.whole(0, 4), variant - 2] };
    });
    this.add('parties', 'party', { members });
  }

  private writeMonsters(): void {
    const { dice } = this;
    const attack = (): Entry => ({ attack: dice.pick(VERBS), time: dice.seconds(1, 1.5) });
    const applies = [{ status: this.own('blight'), chance: dice.percent(20, 40) }];
    this.add('skills', 'maul', {
      form: 'sweep',
      ...attack(),
      damage: { physical: dice.range(25, 45) },
      applies,
    });
    const bolt = { [dice.pick(ELEMENTS)]: dice.range(20, 40) };
    this.add('skills', 'spit', { form: 'projectile', ...attack(), range: 9, velocity: 18, damage: bolt });

    const add = (kind: string, archetype: string, life: number, skills: Entry[]): void => {
      const resist = { [dice.pick(ELEMENTS)]: dice.percent(10, 40) };
      const stats = { life, armor: dice.whole(0, 150), evasion: dice.whole(0, 150), manaRegen: 5, resist };
      this.add('monsters', kind, { archetype, stats, skills });
    };
    const [maul, spit] = [{ skill: this.own('maul') }, { skill: this.own('spit') }];
    add('grunt', dice.pick(['brute', 'skirmisher', 'lurker']), dice.whole(900, 1600), [maul]);
    add('shooter', dice.pick(['archer', 'caster']), dice.whole(700, 1200), [spit]);
    this.add('monsters', 'elite', { extends: this.own('grunt'), stats: { life: dice.whole(3000, 5000) } });
    const clap = { skill: 'thunderpeal', level: 5, when: { lifeBelow: '50%' } };
    add('boss', 'brute', dice.whole(70, 100) * 1000, [clap, maul]);
    this.add('affixes', 'affix', { modifiers: this.bonuses() });
  }

  private writeEncounters(): void {
    const { dice } = this;
    const group = (kind: string, count: number, priority = 0): Entry => {
      const at = [dice.whole(6, 12), dice.whole(-6, 6)];
      return { monster: this.any(kind), at, count, scatter: 3, priority };
    };
    const affixes = [this.any('affix')];
    this.add('encounters', 'skirmish', {
      duration: '90s',
      waves: [
        { monsters: [group('grunt', dice.whole(2, 5)), group('shooter', dice.whole(1, 2))] },
        { affixes, monsters: [group('elite', 1)] },
      ],
    });
    const boss = this.own('boss');
    const adds = ['75%', '50%', '25%'].map((lifeBelow) => ({
      start: { monster: boss, lifeBelow },
      monsters: [group('grunt', dice.whole(4, 6), 1), group('shooter', 2, 1)],
    }));
    this.add('encounters', 'raid', {
      duration: '3min',
      waves: [{ monsters: [{ monster: boss, at: [8, 0] }] }, ...adds],
      windows: [{ kind: 'forcedMove', start: '20s', duration: '1.5s', every: '25s' }],
    });
  }
}

/** A pack of this many entries, rounded up to a multiple of 50. A tenth of them are builds. */
export function largePack(entries: number, seed = 1): GeneratedPack {
  const pack: GeneratedPack = {};
  for (let index = 0; index < entries / REGION_ENTRIES; index++) new Region(pack, seed, index).write();
  return pack;
}
