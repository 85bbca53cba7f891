import { append, type Diagnostic } from '@quintain/model';
import { Speller } from '../names';
import { placeOf, quote } from '../syntax/nodes';
import { SECTIONS, type PackSection } from '../tables/sections';
import type { Reading } from './entry-reader';
import type { Reference } from './value-reader';
import { spellStatuses } from './vocabulary';

export function noSuchEntry(section: PackSection, id: string, hint: string): string {
  return `There is no ${SECTIONS[section].noun} ${quote(id)}.${hint}`;
}

const NEEDS_DROPPED = 'has errors, so it cannot be used.';

/** Whether this error only follows from another, and goes once that is fixed. */
export function isKnockOn({ code, message }: Diagnostic): boolean {
  return code === 'unknown-reference' && message.endsWith(NEEDS_DROPPED);
}

/** Which entries need which, and so which are dropped. */
export class Links {
  readonly dropped = new Set<string>();
  /** By the key that they refer to, whether or not it exists. */
  readonly referrers = new Map<string, string[]>();
  /** By the key of what they extend. */
  readonly heirs = new Map<string, string[]>();
  readonly ids = new Map<PackSection, string[]>();
  private readonly brokenReferences = new Map<string, Diagnostic[]>();
  private readonly speller = new Speller();

  constructor(readonly readings: ReadonlyMap<string, Reading>) {
    for (const [key, { entry, references, faulty }] of readings) {
      append(this.ids, entry.section, entry.id);
      if (faulty) this.dropped.add(key);
      for (const reference of references) {
        append(this.referrers, reference.key, key);
        if (reference.path === `${key}.extends`) append(this.heirs, reference.key, key);
        if (!readings.has(reference.key)) this.dropReferrer(key);
      }
    }
    // A set's iterator also visits what is added meanwhile.
    for (const key of this.dropped)
      this.referrers.get(key)?.forEach((referrer) => this.dropReferrer(referrer));
    for (const [key, { references, diagnostics }] of readings) {
      for (const reference of references) {
        if (this.holds(reference.key)) continue;
        if (diagnostics.some(({ path, severity }) => path === reference.path && severity === 'error'))
          continue;
        append(this.brokenReferences, key, this.explain(reference));
      }
    }
  }

  holds(key: string): boolean {
    return this.readings.has(key) && !this.dropped.has(key);
  }

  brokenReferencesOf(key: string): readonly Diagnostic[] {
    return this.brokenReferences.get(key) ?? [];
  }

  /** The names that a reference to this section could have meant. */
  namesFor(section: PackSection, orParty = false): string[] {
    const idsOf = (of: PackSection): string[] => this.ids.get(of) ?? [];
    if (section === 'skills') return [...idsOf(section), ...idsOf('spells')];
    if (section === 'statuses') return [...idsOf(section), ...spellStatuses()];
    return orParty ? [...idsOf(section), ...idsOf('parties')] : idsOf(section);
  }

  /** A suite outlives what it names, so that a broken build fails its run and does not cancel it. */
  private dropReferrer(key: string): void {
    if (this.readings.get(key)!.entry.section !== 'suites') this.dropped.add(key);
  }

  private explain({ type, id, key, path, node }: Reference): Diagnostic {
    const target = this.readings.get(key)?.entry;
    const message = target
      ? `The ${SECTIONS[target.section].noun} ${quote(target.id)} ${NEEDS_DROPPED}`
      : noSuchEntry(
          type.section,
          id,
          this.speller.suggest(id, () => this.namesFor(type.section, type.orParty)),
        );
    return { severity: 'error', code: 'unknown-reference', message, path, ...placeOf(node) };
  }
}
