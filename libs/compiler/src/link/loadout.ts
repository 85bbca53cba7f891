// From a build or a monster to the sources that are active on it.
import { compareIds, equippedId, isFormula, LIMITS, ownValue } from '@quintain/model';
import type {
  ActorPlan,
  AmountsByType,
  BaseStats,
  Build,
  BuildPlan,
  Emitter,
  Equipped,
} from '@quintain/model';
import type { Formula, ListedSkill, Path, Player, Ruleset, Source, Wielded } from '@quintain/model';
import { Definitions } from '../definitions';
import { ActiveRows, emitRows } from '../rows';
import { ActorSheet } from '../sheets/actor-sheet';
import { checkCap, checkSupportCaps } from './caps';
import { checkItems, checkPassives, type Taken } from './legality';
import type { Linker } from './linker';

export interface LockedSupport {
  readonly source: Source;
  readonly unlocksAt: number | undefined;
}

/** An actor's plan, with where the pack says each thing. */
export class Loadout {
  readonly sources: Source[] = [];
  readonly locked: LockedSupport[] = [];
  /** Of each source, and of each listed skill as `skill:ID`. */
  readonly paths = new Map<string, Path>();
  readonly skills: ActorPlan['skills'][number][] = [];
  readonly level: number;
  private stats: BaseStats = {};
  private startsWith: readonly string[] = [];
  private player: Player | undefined;
  private readonly weapons: Wielded[] = [];
  private readonly copies = new Map<string, number>();

  constructor(
    private readonly linker: Linker,
    readonly path: Path,
    level: number | undefined,
  ) {
    this.level = level ?? linker.setting('level');
  }

  get plan(): ActorPlan {
    const { level, stats, skills, weapons } = this;
    return { level, stats, skills, sources: this.sources.toSorted(compareIds), weapons };
  }

  get buildPlan(): BuildPlan {
    return { ...this.plan, startsWith: this.startsWith, player: this.player };
  }

  get isImmortal(): boolean {
    return this.path[0] === 'monsters' && this.stats.life === undefined;
  }

  setStats(stats: BaseStats): void {
    this.stats = stats;
    this.linker.reachFormulas(stats);
  }

  addBuild(build: Build): void {
    const { linker, path } = this;
    const characterClass = build.class === undefined ? undefined : linker.entry('classes', build.class);
    if (characterClass) this.addSource(entitySource(`class:${build.class}`, characterClass), ['class']);
    this.setStats(mergeStats(characterClass?.stats ?? {}, build.stats ?? {}, linker.catalog.ruleset));
    const [items, passives] = [this.taken(build.items), this.taken(build.passives)];
    this.addItems(items);
    for (const [id, index] of passives) {
      this.addSource(entitySource(`passive:${id}`, linker.entry('passives', id)!), ['passives', index]);
    }
    build.imprints.forEach((id, index) => {
      this.addSource(entitySource(`imprint:${id}`, linker.entry('imprints', id)!), ['imprints', index]);
    });
    this.addSkills(build.skills);
    this.startsWith = build.startsWith;
    this.player = build.player ?? linker.setting('player');
    for (const status of build.startsWith) linker.reachStatus(status);
    if (this.sources.length > LIMITS.buildSources) {
      // The other checks would name every one of its sources.
      const message = `This build has ${this.sources.length} sources, and the limit is ${LIMITS.buildSources}`;
      return linker.report('limit-exceeded', path, message);
    }
    checkItems(linker, items, path);
    checkPassives(linker, passives, build.class, path);
  }

  addAffixes(affixes: readonly string[]): void {
    for (const id of affixes)
      this.addSource(entitySource(`affix:${id}`, this.linker.entry('affixes', id)!), []);
  }

  /** A skill that is listed again keeps the level and supports of its first entry. */
  addSkills(list: readonly ListedSkill[]): void {
    const { linker } = this;
    let skillSlot = 0;
    list.forEach(({ supports, ...entry }, index) => {
      const { skill, when } = entry;
      this.skills.push(entry);
      linker.reachFormulas(list[index]);
      linker.reachConditions(when);
      if (skill === undefined || this.paths.has(`skill:${skill}`)) return;
      const where = ['skills', index];
      this.paths.set(`skill:${skill}`, [...this.path, ...where]);
      linker.reachSkill(skill);
      checkCap(linker, 'supportSlots', [...this.path, ...where, 'supports'], skill, supports);
      const level = typeof entry.level === 'number' ? entry.level : Math.max(1, this.workOut(entry.level));
      supports.forEach((id, supportSlot) => {
        const support = linker.entry('supports', id)!;
        checkSupportCaps(linker, id, support);
        const source = { id: `support:${skill}/${id}`, skillSlot, supportSlot, ...support, rules: [] };
        this.addSupport(source, `${id} is in support slot ${supportSlot + 1} of ${skill}`, level, where);
      });
      skillSlot++;
    });
  }

  /** A formula's value with the sources that it has so far, and no status. */
  workOut(formula: Formula): number {
    const { linker } = this;
    linker.reachFormulas(formula);
    if (linker.hasErrors) return 0;
    const definitions = new Definitions(linker.definitions());
    const rows = this.sources.flatMap((source) =>
      source.scope === 'entity' ? emitRows(source, definitions.ruleset) : [],
    );
    const sheet = new ActorSheet(this.plan, definitions, new ActiveRows(rows, new Int32Array()));
    return linker.attempt(this.path, () => sheet.amount(formula).low) || 0;
  }

  private taken(list: readonly Equipped[]): Taken {
    return list.flatMap((equipped, index) => {
      const when = typeof equipped === 'string' ? true : (equipped.when ?? true);
      return (isFormula(when) ? this.workOut(when) !== 0 : when)
        ? [[equippedId(equipped), index] as const]
        : [];
    });
  }

  private addItems(items: Taken): void {
    const { linker, weapons } = this;
    const pieces = new Map<string, Map<string, number>>();
    for (const [id, index] of items) {
      const item = linker.entry('items', id)!;
      const source = this.addSource({ ...entitySource(`item:${id}`, item), weapon: item.weapon }, [
        'items',
        index,
      ]);
      if (item.set !== undefined) pieces.set(item.set, (pieces.get(item.set) ?? new Map()).set(id, index));
      if (item.weapon === undefined) continue;
      linker.reachFormulas(item.weapon);
      const slot = item.slot.toLowerCase();
      const earlier = weapons.filter((weapon) => weapon.slot.split('#')[0] === slot).length;
      weapons.push({ source, slot: earlier === 0 ? slot : `${slot}#${earlier + 1}` });
    }
    for (const [set, worn] of pieces) {
      for (const bonus of linker.entry('sets', set)!.bonuses) {
        const completedBy = [...worn.values()][bonus.count - 1];
        if (completedBy !== undefined)
          this.addSource(entitySource(`set:${set}/${bonus.count}`, bonus), ['items', completedBy]);
      }
    }
  }

  private addSupport(source: Source, subject: string, level: number, entry: Path): void {
    const { linker } = this;
    const where = [...entry, 'supports', source.supportSlot!];
    const unlocksAt = linker.setting('supportSlotLevels')[source.supportSlot!];
    if (unlocksAt !== undefined && level >= unlocksAt) return void this.addSource(source, where);

    this.locked.push({ source, unlocksAt });
    const remedy =
      unlocksAt === undefined
        ? '`balance.supportSlotLevels` gives it no level'
        : `it unlocks at level ${unlocksAt}, and the skill is level ${Math.floor(level)}`;
    linker.report('support-locked', [...this.path, ...where], `${subject}, which is locked: ${remedy}`);
  }

  /** Returns its id. A second copy of a source, such as a ring on each hand, is `ID#2`. */
  private addSource(source: Source, where: Path): string {
    let id = source.id;
    let copy = this.copies.get(id) ?? 1;
    while (this.paths.has(id)) id = `${source.id}#${++copy}`;
    this.copies.set(source.id, copy);
    this.sources.push({ ...source, id });
    this.paths.set(id, [...this.path, ...where]);
    this.linker.reachRows(source);
    return id;
  }
}

function entitySource(id: string, { modifiers, behaviors, rules }: Emitter): Source {
  return { id, scope: 'entity', modifiers, behaviors, rules };
}

const isByType = (given: BaseStats[string]): given is AmountsByType =>
  typeof given === 'object' && !isFormula(given);

/** A stat that goes by type is laid over the class's type by type. */
function mergeStats(under: BaseStats, over: BaseStats, { damageTypes }: Ruleset): BaseStats {
  const merged = { ...under, ...over };
  const unmixed = ['physical', 'elemental', ...damageTypes.slice(damageTypes.indexOf('chaos'))];
  for (const [stat, given] of Object.entries(over)) {
    const beneath = ownValue(under, stat);
    if (!isByType(given) || beneath === undefined) continue;
    merged[stat] = {
      ...(isByType(beneath) ? beneath : Object.fromEntries(unmixed.map((type) => [type, beneath]))),
      ...given,
    };
  }
  return merged;
}
