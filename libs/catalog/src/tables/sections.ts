import { defaulted, of, optional, type Field, type FieldTable, type Section } from '@quintain/model';
import { BUILD, MONSTER, PARTY } from './actors';
import { ENCOUNTER } from './encounters';
import { SKILL, STATUS } from './skills';
import { CLASS, ITEM, PASSIVE, PLAIN_SOURCE, SUPPORT } from './sources';
import { SUITE } from './suites';
import { KNOBS, SPELL_TUNINGS, VERB_TUNINGS } from './tuning';

/** Each knob is an entry of `balance`. `tags` has one entry, the list, whose id is empty. */
export type PackSection = Section | 'balance' | 'tags' | 'suites';

export interface SectionTable {
  readonly doc: string;
  /** What one entry is called. */
  readonly noun: string;
  /** The shape of every entry, where the ids are the designer's. */
  readonly entry?: Field;
  /** The entries that code defines, where a pack can only tune them. */
  readonly fixed?: FieldTable;
}

function open(noun: string, type: Field['type'], doc: string): SectionTable {
  return { noun, doc, entry: optional(type, doc) };
}

const TAGS_DOC = "Extra tags that the pack's skills and modifiers may use.";

export const SECTIONS: Readonly<Record<PackSection, SectionTable>> = {
  balance: { noun: 'knob', doc: 'The numbers in the combat formulas.', fixed: KNOBS },
  tags: { noun: 'tag', doc: TAGS_DOC, fixed: { '': defaulted(of.list(of.text()), [], TAGS_DOC) } },
  attacks: { noun: 'attack verb', doc: 'Tunes the attack verbs.', fixed: VERB_TUNINGS },
  spells: { noun: 'spell', doc: 'Tunes the spells.', fixed: SPELL_TUNINGS },
  skills: open('skill', SKILL, 'What builds and monsters do.'),
  supports: open('support', SUPPORT, 'Socketed in a skill, to change it.'),
  items: open('item', ITEM, 'What a build wears and wields.'),
  passives: open('passive', PASSIVE, 'The nodes of class trees.'),
  imprints: open('imprint', PLAIN_SOURCE, 'Lasting marks on a build, which take no slot.'),
  classes: open('class', CLASS, 'What a build starts from.'),
  affixes: open('affix', PLAIN_SOURCE, 'Laid on a wave of monsters, or on the party.'),
  statuses: open('status', STATUS, 'Effects that last for a time.'),
  monsters: open('monster', MONSTER, 'What the party fights.'),
  builds: open('build', BUILD, 'Characters to simulate.'),
  parties: open('party', PARTY, "Builds that fight together. A party's id works wherever a build's does."),
  encounters: open('encounter', ENCOUNTER, 'The fights.'),
  suites: open('suite', SUITE, 'Checks that the balance still holds.'),
};

export const SECTION_NAMES = Object.keys(SECTIONS) as readonly PackSection[];
export const EXTENDING_SECTIONS: ReadonlySet<PackSection> = new Set(['builds', 'monsters', 'encounters']);

/** The id must be one of the section's, if the section is fixed. */
export function entryField(section: PackSection, id: string): Field {
  const { entry, fixed } = SECTIONS[section];
  return entry ?? fixed![id]!;
}

export function keyOf(section: PackSection, id: string): string {
  return `${section}.${id}`;
}

export function pathOf(section: PackSection, id: string): string {
  return section === 'tags' ? section : keyOf(section, id);
}
