import { SPELL_STATUS_PREFIX, SPELLS, spellStatusId } from '@quintain/mechanics';
import { BUILT_IN_TAGS, type FieldType, type Ruleset } from '@quintain/model';
import { canonical, Speller } from '../names';
import type { Entry } from '../pack';
import { textOf } from '../syntax/nodes';
import type { PackNames } from './own-names';
import { keyOf, type PackSection } from '../tables/sections';

export type EntryLookup = (section: PackSection, id: string) => Entry | undefined;
export type ReferenceType = Extract<FieldType, { kind: 'reference' }>;

export interface EntryIndex {
  readonly written: EntryLookup;
  readonly names: PackNames;
  definedIds(section: PackSection): readonly string[];
}

/** The names that one pack's values may use. */
export class Vocabulary {
  readonly speller = new Speller();
  private knownTags: readonly string[] | undefined;

  readonly entry: EntryLookup;
  readonly ruleset: Ruleset;

  constructor(readonly index: EntryIndex) {
    this.entry = index.written;
    this.ruleset = index.names.ruleset;
  }

  idsOf(section: PackSection): readonly string[] {
    return this.index.definedIds(section);
  }

  get tags(): readonly string[] {
    if (this.knownTags) return this.knownTags;
    const declared = this.entry('tags', '')?.node;
    const own = declared?.kind === 'list' ? declared.items.flatMap((item) => textOf(item)?.trim() ?? []) : [];
    // The last spelling wins, and the engine knows a built-in tag only by its own.
    return (this.knownTags = [...own, ...this.ruleset.damageTypes, ...BUILT_IN_TAGS]);
  }

  /** The id as it is held, and the key of the entry that it needs. */
  resolve({ section, orParty }: ReferenceType, id: string): { id: string; key: string } {
    if (orParty && this.entry('parties', id)) return { id, key: keyOf('parties', id) };
    if (section === 'skills' && !this.entry(section, id)) {
      const spell = canonical(SPELLS, id);
      if (spell && !this.entry(section, spell)) return { id: spell, key: keyOf('spells', spell) };
    }
    if (section === 'statuses' && id.toLowerCase().startsWith(SPELL_STATUS_PREFIX)) {
      const spell = canonical(SPELLS, id.slice(SPELL_STATUS_PREFIX.length));
      if (spell && SPELLS.get(spell)?.leavesStatus)
        return { id: spellStatusId(spell), key: keyOf('spells', spell) };
    }
    return { id, key: keyOf(section, id) };
  }
}

export function spellStatuses(): string[] {
  return [...SPELLS].filter(([, spell]) => spell.leavesStatus).map(([name]) => spellStatusId(name));
}
