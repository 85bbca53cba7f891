import { loadCatalog, parsePack } from '@quintain/catalog';

/** A catalog of these sections, with a target that takes damage as it comes. */
export function catalogOf(sections) {
  const monsters = { post: { archetype: 'dummy', stats: { evasion: 300 } } };
  const waves = [{ monsters: [{ monster: 'post', at: [1, 0], count: 3 }] }];
  const pack = { monsters, encounters: { yard: { duration: '6s', waves } }, ...sections };
  return loadCatalog(parsePack({ 'pack.json': JSON.stringify(pack) }));
}

/** Every list of stats and rows of a member: its own, each part's, and each applied status's. */
export function sheetsOf(member) {
  return [member, ...member.parts, ...member.parts.flatMap((part) => part.applies)];
}
