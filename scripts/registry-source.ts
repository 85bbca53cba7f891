import { readdirSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const MECHANICS = 'libs/mechanics/src';
export const REGISTRY_FILE = `${MECHANICS}/registry.ts`;

/** Each closed set: its folder, its members' type, the file that declares that, and what checks the set. */
const SETS = [
  { folder: 'archetypes', type: 'Archetype', declaredIn: 'archetype' },
  { folder: 'behaviors', type: 'BehaviorKind', declaredIn: 'behavior-kind' },
  { folder: 'statuses', type: 'StatusKind', declaredIn: 'status-kind' },
  { folder: 'forms', type: 'Form', declaredIn: 'form' },
  { folder: 'rules', type: 'RuleKind', declaredIn: 'rule-kind' },
  { folder: 'spells', type: 'Spell', declaredIn: 'casting/spell', gather: 'spellbook' },
];

/** The registry for the files that exist now. `some-name.ts` must export `someName`. */
export async function registrySource(): Promise<string> {
  const imports = ["import { byName } from './member';", "import { spellbook } from './casting/spellbook';"];
  const sets = SETS.map(({ folder, type, declaredIn, gather = `byName<${type}>` }) => {
    imports.push(`import type { ${type} } from './${declaredIn}';`);
    const names = readdirSync(`${MECHANICS}/${folder}`)
      .toSorted()
      .map((file) => {
        const stem = file.replace(/\.ts$/, '');
        const name = stem.replaceAll(/-(.)/g, (_match, letter: string) => letter.toUpperCase());
        imports.push(`import { ${name} } from './${folder}/${stem}';`);
        return name;
      });
    return `export const ${folder.toUpperCase()}: ReadonlyMap<string, ${type}> = ${gather}([${names.join()}]);`;
  });
  const source = ['// Written by `npm run registry`.', ...imports, '', ...sets].join('\n');
  return format(source, { ...(await resolveConfig(REGISTRY_FILE)), parser: 'typescript' });
}
