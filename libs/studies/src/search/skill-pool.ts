import { writtenEntry, type PackCatalog } from '@quintain/catalog';
import { TRIGGERED_ONLY } from '@quintain/mechanics';
import type { Build, Emitter, ListedSkill, OwnFields } from '@quintain/model';

export const USUAL_SKILL_LEVEL = 20;
const EMITTERS = [
  'skills',
  'supports',
  'items',
  'passives',
  'imprints',
  'classes',
  'affixes',
  'statuses',
] as const;

/**
 * The skills that a player could add to this build, at the level of its highest. A pack does not say who may learn
 * what, so these are the ones that some build chooses, and the rest that no monster or trigger uses.
 */
export function addableSkills(catalog: PackCatalog, build: Build): ListedSkill[] {
  const listedBy = (section: 'builds' | 'monsters'): ListedSkill[] =>
    catalog.ids(section).flatMap((id) => catalog.entry(section, id)!.skills);
  const chosen = new Set(
    listedBy('builds').flatMap(({ skill, when }) =>
      (when as OwnFields | undefined)?.[TRIGGERED_ONLY] ? [] : skill,
    ),
  );
  const emitters = [
    ...EMITTERS.flatMap((section) =>
      catalog.ids(section).map((id) => catalog.entry(section, id) as Partial<Emitter>),
    ),
    ...catalog.ids('sets').flatMap((id) => catalog.entry('sets', id)!.bonuses),
  ];
  const triggers = emitters
    .flatMap(({ behaviors = [] }) => behaviors)
    .filter(({ kind }) => kind === 'trigger');
  const reserved = new Set([...listedBy('monsters'), ...triggers].map(({ skill }) => skill));
  // Every pack has the built-in spells, but they belong to a game only if it names them.
  const spells = catalog
    .ids('spells')
    .filter((id) => chosen.has(id) || writtenEntry(catalog, 'spells', id).own);
  const own = new Set(build.skills.map(({ skill }) => skill));
  const levels = [...own].flatMap((id) =>
    id === undefined ? [] : build.skills.find(({ skill }) => skill === id)!.level,
  );
  const plain = levels.filter((one) => typeof one === 'number');
  const level = plain.length > 0 ? Math.max(...plain) : (levels[0] ?? USUAL_SKILL_LEVEL);
  return [...new Set([...catalog.ids('skills'), ...spells])]
    .filter((skill) => !own.has(skill) && (chosen.has(skill) || !reserved.has(skill)))
    .map((skill) => ({ skill, level, supports: [] }));
}
