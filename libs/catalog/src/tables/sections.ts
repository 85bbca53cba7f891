import {
  defaulted,
  of,
  optional,
  type Field,
  type FieldTable,
  type Ruleset,
  type Section,
} from '@quintain/model';
import { BUILD, MONSTER, PARTY } from './actors';
import { ENCOUNTER } from './encounters';
import { grownField } from './growth';
import { CURVE, DAMAGE_TYPE, HIT_TABLE, OWN_STAT, RESOURCE } from './own-game';
import { SKILL, STATUS } from './skills';
import { CLASS, ITEM, ITEM_SET, PASSIVE, PLAIN_SOURCE, SUPPORT } from './sources';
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
  stats: open('stat', OWN_STAT, "The game's own stats, which formulas read."),
  damageTypes: open('damage type', DAMAGE_TYPE, "The game's own damage types, and the reduction of any."),
  resources: open('resource', RESOURCE, "The game's own resources. It may tune mana and stamina too."),
  curves: open('curve', CURVE, 'Points for `curve(ID, x)`: straight between them, and level beyond.'),
  tables: open('table', HIT_TABLE, 'Hit tables. Each is one roll, against its rows in order.'),
  attacks: { noun: 'attack verb', doc: 'Tunes the attack verbs.', fixed: VERB_TUNINGS },
  spells: { noun: 'spell', doc: 'Tunes the spells.', fixed: SPELL_TUNINGS },
  skills: open('skill', SKILL, 'What builds and monsters do.'),
  supports: open('support', SUPPORT, 'Socketed in a skill, to change it.'),
  items: open('item', ITEM, 'What a build wears and wields.'),
  sets: open('set', ITEM_SET, 'Bonuses for wearing several items of a set.'),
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
/** Those that add to the words which other entries may use. */
export const NAMING_SECTIONS: ReadonlySet<PackSection> = new Set([
  'stats',
  'damageTypes',
  'resources',
  'tables',
]);
export const EXTENDING_SECTIONS: ReadonlySet<PackSection> = new Set([
  'skills',
  'builds',
  'monsters',
  'encounters',
]);

/** The id must be one of the section's, if the section is fixed. */
export function entryField(section: PackSection, id: string, ruleset: Ruleset): Field {
  const { entry, fixed } = SECTIONS[section];
  return entry ? grownField(entry, ruleset) : fixed![id]!;
}

export function keyOf(section: PackSection, id: string): string {
  return `${section}.${id}`;
}

export function pathOf(section: PackSection, id: string): string {
  return section === 'tags' ? section : keyOf(section, id);
}
