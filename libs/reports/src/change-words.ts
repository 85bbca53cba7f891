// A change to a pack, in the words that a player would read.
import { SECTION_NAMES, writtenEntry, type PackCatalog, type PackChange } from '@quintain/catalog';
import type { Written } from '@quintain/model';

type Section = PackChange['section'];
type Fields = Readonly<Record<string, Written>>;

/** The fields by which a list's item is known. */
const ITEM_NAMES = ['skill', 'status', 'monster', 'build', 'id', 'stat', 'kind', 'name'];
const SILENT_STEPS = new Set(['stats', 'modifiers', 'behaviors', 'rules', 'members', 'monsters', 'skills']);
const MODIFIER_WORDS: Readonly<Record<string, string>> = {
  flat: 'added',
  increased: 'increased',
  more: 'more',
};
const SECTION_ALIASES: Readonly<Record<string, string>> = {
  startsWith: 'statuses',
  immune: 'statuses',
  after: 'passives',
  skill: 'skills spells',
};

const isFields = (value: Written | undefined): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isList = (value: Written | undefined): value is readonly Written[] => Array.isArray(value);

/** `critChance` is `crit chance`. */
export const spaced = (field: string): string =>
  field.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export class ChangeWords {
  /** The pack after the patch comes first. */
  constructor(private readonly catalogs: readonly PackCatalog[]) {}

  nameOf(sections: readonly Section[], id: string): string {
    const names = this.catalogs.flatMap((catalog) =>
      sections.map((section) => catalog.presentation(section, id).name),
    );
    return names.find((name) => name !== undefined) ?? id;
  }

  /** What changed, and how. */
  describe({ section, id, path, before, after, moved }: PackChange): [subject: string, change: string] {
    const steps = path.slice(`${section}.${id}`.length).split('.').slice(1);
    if (steps.length === 0 && section !== 'balance' && section !== 'tags')
      return ['', before === null ? 'New' : after === null ? 'Removed' : 'Reworked'];
    const entries = this.catalogs.map((catalog) => writtenEntry(catalog, section, id).merged);
    const subject = this.subjectOf(steps, after === null ? entries.toReversed() : entries);
    const field = steps.at(-1) ?? section;
    const [was, now] = [before, after].map((value) => this.value(field, value));
    // A pack counts a list's places from 0, and a reader from 1.
    if (moved)
      return [subject, `moved from ${was} to ${now}`.replace(/\d+/g, (place) => String(Number(place) + 1))];
    if (
      isList(before) &&
      isList(after) &&
      [...before, ...after].every((item) => typeof item === 'string' && !/^[-\d.]/.test(item))
    )
      return [subject, this.listChange(field, before as string[], after as string[])];
    if (before === null) return [subject, `added (${now})`];
    return [subject, after === null ? `removed (was ${was})` : `${was} → ${now}`];
  }

  private subjectOf(steps: readonly string[], entries: readonly Written[]): string {
    const words: string[] = [];
    let places: readonly (Written | undefined)[] = entries;
    for (const [index, step] of steps.entries()) {
      const outer = steps[index - 1] ?? '';
      const inList = places.some(isList);
      const isModifier = places.some((place) => isFields(place) && 'stat' in place);
      places = places.map((place) => {
        if (!isList(place)) return isFields(place) ? place[step] : undefined;
        return /^\d+$/.test(step)
          ? place[Number(step)]
          : place.find((item) => isFields(item) && ITEM_NAMES.some((name) => item[name] === step));
      });
      const name = inList ? this.itemName(places.find(isFields)) : undefined;
      if (name !== undefined) words.push(name);
      else if (inList && /^\d+$/.test(step))
        words.push(`${words.pop()?.replace(/s$/, '') ?? 'item'} ${Number(step) + 1}`);
      else if (isModifier && Object.hasOwn(MODIFIER_WORDS, step))
        words.push(`${MODIFIER_WORDS[step]} ${words.pop()}`);
      else if (outer === 'damage' || outer === 'cost' || outer === 'resist')
        words.push(`${spaced(step)} ${words.pop()}`);
      else if (!SILENT_STEPS.has(step) || index === steps.length - 1) words.push(spaced(step));
    }
    return capitalized(words.join(', '));
  }

  private itemName(item: Fields | undefined): string | undefined {
    const field = ITEM_NAMES.find((name) => typeof item?.[name] === 'string');
    if (field === undefined) return undefined;
    const type = field === 'stat' && typeof item!.type === 'string' ? `${item!.type} ` : '';
    return (
      type +
      (field === 'stat' || field === 'kind'
        ? spaced(item![field] as string)
        : this.value(field, item![field]!))
    );
  }

  private listChange(field: string, before: readonly string[], after: readonly string[]): string {
    const missingFrom = (list: readonly string[], other: readonly string[]): string[] => {
      const left = [...other];
      return list.filter((item) => !left.includes(item) || left.splice(left.indexOf(item), 1).length === 0);
    };
    const parts = Object.entries({ gains: missingFrom(after, before), loses: missingFrom(before, after) })
      .filter(([, items]) => items.length > 0)
      .map(([verb, items]) => `${verb} ${this.value(field, items)}`);
    return parts.join(', and ') || `now in the order ${this.value(field, after)}`;
  }

  private value(field: string, value: Written): string {
    if (value === null || (isList(value) && value.length === 0)) return 'none';
    if (isList(value)) {
      const isRange = value.length === 2 && field !== 'at' && value.every((end) => typeof end === 'number');
      return value.map((item) => this.value(field, item)).join(isRange ? '–' : ', ');
    }
    if (isFields(value))
      return Object.entries(value)
        .map(([name, inner]) => `${spaced(name)} ${this.value(name, inner)}`)
        .join(', ');
    const wanted = Object.hasOwn(SECTION_ALIASES, field)
      ? SECTION_ALIASES[field]!.split(' ')
      : [field, `${field}s`, `${field}es`];
    return this.nameOf(
      SECTION_NAMES.filter((section) => wanted.includes(section)),
      String(value),
    );
  }
}
