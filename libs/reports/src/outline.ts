import type { PackCatalog } from '@quintain/catalog';
import { OUTLINED_SECTIONS, type Outline } from '@quintain/contracts';
import { ENGINE_VERSION } from '@quintain/model';

/** A pack's ids and names, by which the dashboard speaks of it. */
export function outlineOf(catalog: PackCatalog, version: string): Outline {
  const sections = OUTLINED_SECTIONS.map((section) => [
    section,
    catalog.definedIds(section).map((id) => {
      const { name = id, description } = catalog.presentation(section, id);
      if (section === 'builds') return { id, name, description, level: catalog.entry(section, id)?.level };
      if (section === 'encounters') {
        const groups = catalog.entry(section, id)?.waves.flatMap(({ monsters }) => monsters);
        return { id, name, hasRival: groups?.some(({ build }) => build !== undefined) };
      }
      if (section !== 'parties') return { id, name };
      return { id, name, members: catalog.entry(section, id)?.members.map(({ build }) => build) };
    }),
  ]);
  const slots = new Set(catalog.ids('items').map((id) => catalog.entry('items', id)!.slot.toLowerCase()));
  return {
    engine: ENGINE_VERSION,
    content: version,
    sections: Object.fromEntries(sections) as Outline['sections'],
    slots: [...slots],
    level: catalog.balance.level,
  };
}
