// Against a rival, an effect waits only if the other side's landings of that instant could feel it. To tell, each
// status, stat and pool is taken to bear on one thing: its holder's landings, or else its defenses.
import type { Bearing } from '@quintain/combat';
import { CONDITIONS, type Deed } from '@quintain/mechanics';
import {
  eventKind,
  eventsOf,
  isFormula,
  mentionsIn,
  STATS,
  type On,
  type Scenario,
  type Skill,
} from '@quintain/model';
import type { Definitions } from './definitions';
import type { Row } from './rows';

/** By the id of a status, stat or pool. */
export type Bearings = ReadonlyMap<string, Bearing>;

/** What matters here of a modifier, a behavior or an entry of `applies`. */
interface Written {
  readonly kind?: string;
  readonly on?: On;
  readonly when?: unknown;
  readonly stat?: string;
  readonly status?: string;
  readonly resource?: string;
}

type Reader = (id: string | undefined, ofTarget: boolean) => void;

const ROW_LISTS = new Set(['modifiers', 'behaviors', 'applies']);

/** Whether it is read or run in an enemy's landing. */
function isDefensive({ on, stat = '' }: Written): boolean {
  if (on !== undefined) return eventsOf(on).every((name) => eventKind(name).of === 'actor');
  return stat === 'life' || STATS[stat]?.domain === 'defense';
}

/** What a scenario's formulas and conditions make of each name that they read. */
export function bearingsOfReads(scenario: Scenario): Bearings {
  const bearings = new Map<string, Bearing>();

  const readerFor =
    (defends: boolean, ignored?: string): Reader =>
    (id, ofTarget) => {
      if (id === undefined || id === ignored || bearings.get(id) === 'landings') return;
      bearings.set(id, ofTarget === defends ? 'landings' : 'defenses');
    };

  const gatherRow = (row: Written): void => {
    const defends = isDefensive(row);
    gather(row, readerFor(defends));
    // One side may give what the other takes away, so one of the two must wait.
    if (row.kind === 'remove' && !bearings.has(row.status!)) bearings.set(row.status!, 'defenses');
    // A test of the very thing that it gives, as in a ward that is given only when lacking, changes no landing.
    gather(row.when, readerFor(defends, row.status ?? row.resource));
  };

  // A `when` that is no row's is read in a decision.
  const gather = (held: unknown, read: Reader): void => {
    if (typeof held !== 'object' || held === null) return;
    if (isFormula(held)) {
      for (const name of mentionsIn(held)) if (name.kind === 'name') read(name.id, name.of === 'target');
      return;
    }
    const { pays, cost = {} } = held as Skill;
    if (pays === 'end') for (const resource of Object.keys(cost)) read(resource, false);
    for (const [key, value] of Object.entries(held)) {
      if (ROW_LISTS.has(key) && Array.isArray(value)) value.forEach(gatherRow);
      else if (key !== 'when' && value) {
        const condition = CONDITIONS.get(key);
        if (condition?.statusIn) read(condition.statusIn(value), condition.ofTarget!);
        if (key === 'consumes') read(value.status, value.from === 'target');
        gather(value, read);
      }
    }
  };

  gather(scenario, readerFor(false));
  return bearings;
}

function bearingsOfRow(row: Row, { bearings, resources, ruleset }: Definitions): (Bearing | undefined)[] {
  if (row.kind === 'behavior') return [isDefensive(row.behavior as Written) ? 'defenses' : 'landings'];
  if (row.kind !== 'modifier' || ruleset.stats.get(row.stat)!.domain === 'parts') return ['landings'];
  // Speed bears on neither: a use that is due has its time behind it.
  const guards = isDefensive(row.modifier) || resources.get(row.stat)?.absorbs;
  return [bearings!.get(row.stat), guards ? 'defenses' : undefined];
}

export function bearingOf({ status, resource = 'life' }: Deed, definitions: Definitions): Bearing | null {
  const { bearings, resources, statuses } = definitions;
  if (status === undefined) {
    if (resource === 'life') return 'landings';
    return bearings!.get(resource) ?? (resources.get(resource)?.absorbs ? 'defenses' : 'landings');
  }
  const { facts, rows } = statuses.get(status)!;
  const all = [bearings!.get(status), ...rows.flatMap((row) => bearingsOfRow(row, definitions))];
  if (facts.toggle !== null || all.includes('landings')) return 'landings';
  return facts.absorb !== null || facts.react !== null || all.includes('defenses') ? 'defenses' : null;
}
