// From a build or a monster to the sources that are active on it.
import { CONDITIONS } from '@quintain/mechanics';
import {
  compareIds,
  LIMITS,
  type ActorPlan,
  type BaseStats,
  type Build,
  type Emitter,
  type ListedSkill,
  type Path,
  type Source,
} from '@quintain/model';
import { checkCap, checkSupportCaps } from './caps';
import type { Linker } from './linker';

export interface LockedSupport {
  readonly source: Source;
  readonly unlocksAt: number | undefined;
}

/** An actor's plan, with where the pack says each thing. */
export class Loadout {
  readonly sources: Source[] = [];
  readonly locked: LockedSupport[] = [];
  readonly paths = new Map<string, Path>();
  readonly skills: ActorPlan['skills'][number][] = [];
  stats: BaseStats = {};
  startsWith: readonly string[] = [];
  private readonly copies = new Map<string, number>();

  constructor(
    private readonly linker: Linker,
    readonly path: Path,
  ) {}

  get plan(): ActorPlan {
    return { stats: this.stats, skills: this.skills, sources: this.sources.toSorted(compareIds) };
  }

  addBuild(build: Build): void {
    const { linker } = this;
    const characterClass = build.class === undefined ? undefined : linker.entry('classes', build.class);
    if (characterClass) this.addSource(entitySource(`class:${build.class}`, characterClass), ['class']);
    this.stats = mergeStats(characterClass?.stats ?? {}, build.stats ?? {});
    this.addSkills(build.skills);
    build.items.forEach((id, index) => {
      const item = linker.entry('items', id)!;
      this.addSource({ ...entitySource(`item:${id}`, item), weapon: item.weapon }, ['items', index]);
    });
    for (const [section, kind] of [
      ['passives', 'passive'],
      ['imprints', 'imprint'],
    ] as const) {
      build[section].forEach((id, index) => {
        this.addSource(entitySource(`${kind}:${id}`, linker.entry(section, id)!), [section, index]);
      });
    }
    this.startsWith = build.startsWith;
    for (const status of build.startsWith) linker.reachStatus(status);
    if (this.sources.length > LIMITS.buildSources) {
      linker.report(
        'limit-exceeded',
        this.path,
        `This build has ${this.sources.length} sources, and the limit is ${LIMITS.buildSources}`,
      );
    }
  }

  addAffixes(affixes: readonly string[]): void {
    for (const id of affixes)
      this.addSource(entitySource(`affix:${id}`, this.linker.entry('affixes', id)!), []);
  }

  addSkills(list: readonly ListedSkill[]): void {
    list.forEach(({ skill, level, when, supports }, skillSlot) => {
      this.skills.push({ skill, level, when });
      this.linker.reachSkill(skill);
      for (const [name, value] of Object.entries(when ?? {})) {
        const status = value === undefined ? undefined : CONDITIONS.get(name)?.statusIn?.(value);
        if (status !== undefined) this.linker.reachStatus(status);
      }
      checkCap(this.linker, 'supportSlots', [...this.path, 'skills', skillSlot, 'supports'], skill, supports);
      supports.forEach((support, supportSlot) =>
        this.addSupport(list[skillSlot]!, support, skillSlot, supportSlot),
      );
    });
  }

  private addSupport(
    { skill, level }: ListedSkill,
    id: string,
    skillSlot: number,
    supportSlot: number,
  ): void {
    const { linker } = this;
    const support = linker.entry('supports', id)!;
    const source: Source = { id: `support:${skill}/${id}`, skillSlot, supportSlot, ...support, rules: [] };
    const where = ['skills', skillSlot, 'supports', supportSlot];
    checkSupportCaps(linker, id, support);
    const unlocksAt = linker.setting('supportSlotLevels')[supportSlot];
    if (unlocksAt !== undefined && level >= unlocksAt) return this.addSource(source, where);

    this.locked.push({ source, unlocksAt });
    const remedy =
      unlocksAt === undefined
        ? '`balance.supportSlotLevels` gives it no level'
        : `it unlocks at level ${unlocksAt}, and the skill is level ${level}`;
    linker.report(
      'support-locked',
      [...this.path, ...where],
      `${id} is in support slot ${supportSlot + 1} of ${skill}, which is locked: ${remedy}`,
    );
  }

  /** A second copy of a source, such as a ring on each hand, is `ID#2`. */
  private addSource(source: Source, where: Path): void {
    let id = source.id;
    let copy = this.copies.get(id) ?? 1;
    while (this.paths.has(id)) id = `${source.id}#${++copy}`;
    this.copies.set(source.id, copy);
    this.sources.push({ ...source, id });
    this.paths.set(id, [...this.path, ...where]);
    this.linker.reachRows(source);
  }
}

function entitySource(id: string, { modifiers, behaviors, rules }: Emitter): Source {
  return { id, scope: 'entity', modifiers, behaviors, rules };
}

function mergeStats(under: BaseStats, over: BaseStats): BaseStats {
  const merged = { ...under, ...over, resist: { ...under.resist, ...over.resist } } as BaseStats;
  if (typeof over.damageTaken !== 'object' || under.damageTaken === undefined) return merged;
  const all = under.damageTaken;
  const beneath = typeof all === 'number' ? { physical: all, elemental: all, chaos: all } : all;
  return { ...merged, damageTaken: { ...beneath, ...over.damageTaken } } as BaseStats;
}
