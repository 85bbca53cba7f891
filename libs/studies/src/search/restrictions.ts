import { didYouMean, type PackCatalog } from '@quintain/catalog';
import { Refusal } from '@quintain/model';

const SECTIONS = { item: 'items', support: 'supports', passive: 'passives', skill: 'skills' } as const;
type Kind = keyof typeof SECTIONS;
const KINDS = Object.keys(SECTIONS) as Kind[];
type Field = 'lock' | 'exclude';

/** What a request locks and excludes: `KIND:ID`, `support:SKILL/ID`, a bare id, or for a lock `slot:NAME`. */
export class Restrictions {
  private readonly names: Readonly<Record<Field, ReadonlySet<string>>>;
  private readonly used = { lock: new Set<string>(), exclude: new Set<string>() };

  constructor(
    private readonly catalog: PackCatalog,
    private readonly varies: ReadonlySet<string>,
    lock: readonly string[],
    exclude: readonly string[],
  ) {
    this.names = { lock: new Set(lock), exclude: new Set(exclude) };
  }

  /** Whether an item slot, or a skill's sockets, must stay as the build has them. */
  fixes(kind: Kind, slot: string): boolean {
    const written = [...this.names.lock].filter(
      (name) => name.toLowerCase() === `slot:${slot}`.toLowerCase(),
    );
    return kind !== 'passive' && this.match('lock', written);
  }

  /** A support that is named without its skill is locked only where the build has it. */
  locks(kind: Kind, id: string, skill?: string, isWorn = false): boolean {
    return this.match(
      'lock',
      skill === undefined || isWorn ? namesOf(kind, id, skill) : [`${kind}:${skill}/${id}`],
    );
  }

  excludes(kind: Kind, id: string, skill: string | undefined, isLocked: boolean): boolean {
    const isExcluded = this.varies.has(SECTIONS[kind]) && this.match('exclude', namesOf(kind, id, skill));
    if (!isExcluded || !isLocked) return isExcluded;
    throw Refusal.of(
      'invalid-value',
      'exclude',
      `${kind}:${id} is both locked and excluded, so no build is legal.`,
    );
  }

  /** A name that matched nothing is a mistake, and passing over it would answer another question. */
  refuseUnused(build: string): void {
    for (const field of ['lock', 'exclude'] as const) {
      const name = [...this.names[field]].find((one) => !this.used[field].has(one));
      if (name !== undefined) throw this.refusalOf(field, name, build);
    }
  }

  private match(field: Field, names: readonly string[]): boolean {
    const found = names.filter((name) => this.names[field].has(name));
    for (const name of found) this.used[field].add(name);
    return found.length > 0;
  }

  private refusalOf(field: Field, name: string, build: string): Refusal {
    const { catalog } = this;
    const idsOf = (kind: Kind): readonly string[] =>
      kind === 'skill' ? [...catalog.ids('skills'), ...catalog.ids('spells')] : catalog.ids(SECTIONS[kind]);
    const unplaced = name.replace(/^support:.*\//, 'support:');
    const kind = KINDS.find((one) => idsOf(one).some((id) => namesOf(one, id).includes(unplaced)));
    const start = `${field}: ${JSON.stringify(name)}`;
    if (kind === undefined) {
      const known = KINDS.flatMap((one) =>
        idsOf(one).map((id) => (name.includes(':') ? `${one}:${id}` : id)),
      );
      const forms = ` Write item:ID, passive:ID, skill:ID, support:SKILL/ID or, to lock one that varies, slot:NAME.`;
      return Refusal.of(
        'unknown-reference',
        field,
        `${start} names nothing.${didYouMean(name, known) || forms}`,
      );
    }
    const reason = !this.varies.has(SECTIONS[kind])
      ? `${SECTIONS[kind]} are not among what varies`
      : kind === 'support'
        ? `it needs one of the skills of ${build}, as in support:SKILL/ID`
        : `${build} cannot take it`;
    return Refusal.of('invalid-value', field, `${start} has no place in this search: ${reason}.`);
  }
}

function namesOf(kind: Kind, id: string, skill?: string): string[] {
  return [id, `${kind}:${id}`, ...(skill === undefined ? [] : [`${kind}:${skill}/${id}`])];
}
