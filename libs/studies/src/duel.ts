// Sends any build or party against the party, so that no encounter needs writing for each pair.
import { formatValue, valueAt, type PackCatalog } from '@quintain/catalog';
import { Refusal, type Encounter, type Written } from '@quintain/model';
import type { Overrides } from './pack-set';

/** An encounter that any rival can be put in. */
export interface Duel {
  readonly encounter: string;
  /** The overrides under which its rival is this one. */
  against(rival: string): Overrides;
}

/** For a pack with no duel of its own. */
const PLAIN = { duration: '120s', at: [10, 0] };

/** One rival from the start, and nothing that befalls one side only. */
function isEven({ waves, windows, partyAffixes }: Encounter): boolean {
  const { start, affixes, monsters } = waves[0]!;
  const isLone = waves.length === 1 && monsters.length === 1 && monsters[0]!.count === 1;
  return (
    isLone && monsters[0]!.build !== undefined && !start && ![affixes, windows, partyAffixes].flat().length
  );
}

function ownDuel(catalog: PackCatalog, encounter: string): Duel {
  const held = catalog.entry('encounters', encounter);
  if (!held) throw new Refusal(catalog.diagnosticsOf('encounters', encounter));
  const paths = held.waves.flatMap(({ monsters }, wave) =>
    monsters.flatMap(({ build }, group) =>
      build === undefined ? [] : `encounters.${encounter}.waves.${wave}.monsters.${group}.build`,
    ),
  );
  if (paths.length === 0) {
    const message = `${encounter} has no rival to replace. Give one of its groups a \`build\`, or name no encounter.`;
    throw Refusal.of('invalid-value', `encounters.${encounter}`, message);
  }
  return { encounter, against: (rival) => Object.fromEntries(paths.map((path) => [path, rival])) };
}

/** A new encounter, on the terms of the pack's first even duel. That one's name may be its own rival's. */
function addedDuel(catalog: PackCatalog): Duel {
  const even = catalog.ids('encounters').filter((id) => isEven(catalog.entry('encounters', id)!));
  if (even.includes('duel')) return ownDuel(catalog, 'duel');
  let encounter = 'duel';
  while (catalog.defines('encounters', encounter)) encounter += '_';
  const [model] = even;
  const group = model && valueAt(catalog, ['encounters', model, 'waves', 0, 'monsters', 0]);
  const place = group ? (formatValue(group.type, group.held) as Record<string, Written>) : { at: PLAIN.at };
  const terms: Written = model === undefined ? { duration: PLAIN.duration } : { extends: model };
  return {
    encounter,
    against: (build) => ({
      [`encounters.${encounter}`]: { ...terms, name: 'Duel', waves: [{ monsters: [{ ...place, build }] }] },
    }),
  };
}

export function duelIn(catalog: PackCatalog, encounter: string | undefined): Duel {
  return encounter === undefined ? addedDuel(catalog) : ownDuel(catalog, encounter);
}
