import type { OptimizeRequest } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { linkMatchup } from '../matchup';
import type { ScriptContext } from '../script/script';
import { Editor } from '../search/editor';
import { goalOf, type Goal } from '../search/goal';
import { openSpace } from '../search/open-space';
import { Prices } from '../search/prices';
import { Search } from '../search/search';
import { less, type Candidate, type Space } from '../search/space';
import { withList } from '../search/tweaks';
import type { PackSet } from '../pack-set';

/** With fewer, the final measurements alone would go over. */
const FEWEST_PER_ENCOUNTER = 200;

export interface Setup {
  readonly request: OptimizeRequest;
  readonly versions: { readonly engine: string; readonly content: string };
  readonly space: Space;
  readonly goal: Goal;
  readonly encounters: readonly string[];
  /** The legal build that is nearest to the pack's. */
  readonly start: Candidate;
}

const FORGETFUL: ScriptContext = { recall: (_, compute) => compute(), report: () => undefined };

function legalStart(space: Space, goal: Goal, encounters: readonly string[]): Candidate {
  const { start, locked, mostEntries, options, entries } = space;
  const search = new Search(space, { goal, encounters, seed: 0 }, FORGETFUL);
  const editor = new Editor(search, new Prices());
  const needed = locked.worn.map((option) => options[option]!.skill);
  const wanted = [...entries.keys()].filter(
    (entry) =>
      locked.list.includes(entry) || (needed.includes(entries[entry]!.skill) && !start.list.includes(entry)),
  );
  const list = [...less(wanted, start.list), ...start.list];
  const surplus = less(list, wanted).slice(0, Math.max(0, list.length - mostEntries));
  const settled = editor.settle(withList(space, start, less(list, surplus)));
  const legal = editor.legalize(settled);
  if (legal) return legal;
  const linked = settled && search.builder.link(settled, 'legal');
  const cause =
    linked instanceof Refusal
      ? linked.message
      : 'there are too few slots, sockets, points or skills for it, or a passive that leads to it is excluded';
  throw Refusal.of('invalid-value', 'lock', `No legal build has all that is locked: ${cause}.`);
}

/** Refuses, before any fight, whatever is wrong with the request. */
export function prepareSearch(request: OptimizeRequest, packSet: PackSet): Setup {
  const catalog = packSet.catalog(request.set);
  const encounters = [...new Set([request.encounter].flat())];
  const goal = goalOf(request.metric, request.require);
  for (const encounter of encounters) linkMatchup(catalog, request.party ?? request.build, encounter);
  const space = openSpace(catalog, request);
  const { fights = Infinity } = request;
  const fewest = FEWEST_PER_ENCOUNTER * encounters.length;
  if (fights < fewest)
    throw Refusal.of(
      'invalid-value',
      'fights',
      `fights: these encounters need at least ${fewest}, not ${fights}.`,
    );
  const start = legalStart(space, goal, encounters);
  return { request, versions: packSet.versions(), space, goal, encounters, start };
}
