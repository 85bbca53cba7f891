import { createHash } from 'node:crypto';
import { globSync } from 'tinyglobby';
import { readFileSync } from 'node:fs';

const RESULT_SOURCES = 'libs/{model,combat,mechanics,compiler,statistics,simulation}/src/**/*.ts';

/** Hashes every source file that can move a result, so that nobody has to remember to bump a version. */
export function engineVersionDefine(): Record<string, string> {
  const hash = createHash('sha256');
  for (const file of globSync(RESULT_SOURCES).toSorted()) hash.update(file).update(readFileSync(file));
  return { BUILT_ENGINE_VERSION: JSON.stringify(hash.digest('hex').slice(0, 12)) };
}
