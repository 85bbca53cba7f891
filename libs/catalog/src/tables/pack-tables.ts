import { BUILT_IN_RULESET, type FieldType } from '@quintain/model';
import { BASE_STATS, LISTED_SKILL } from './actors';
import { START } from './encounters';
import { grownField } from './growth';
import { BEHAVIOR, MODIFIER, RULE } from './rows';
import { SECTION_NAMES, SECTIONS, type PackSection, type SectionTable } from './sections';
import { DAMAGE_RANGES } from './shared';
import { APPLICATION } from './skills';

/** Types that several fields share, by the name under which they are described once. */
export const SHARED_TYPES: ReadonlyMap<FieldType, string> = new Map([
  [MODIFIER, 'modifier'],
  [BEHAVIOR, 'behavior'],
  [RULE, 'rule'],
  [APPLICATION, 'application'],
  [DAMAGE_RANGES, 'damage'],
  [BASE_STATS, 'base-stats'],
  [LISTED_SKILL, 'listed-skill'],
  [START, 'start'],
]);

/** Every section's fields, as plain JSON from which an editor can draw itself. */
export function packTables(ruleset = BUILT_IN_RULESET): ({ readonly name: PackSection } & SectionTable)[] {
  return SECTION_NAMES.map((name) => {
    const table = SECTIONS[name];
    return { name, ...table, ...(table.entry && { entry: grownField(table.entry, ruleset) }) };
  });
}
