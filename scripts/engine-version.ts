import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { rolldown, type Plugin } from 'rolldown';

/** With all that they import, these read a pack and a request, fight, and make results and checkpoints. */
const ENGINE = ['catalog', 'compiler', 'contracts', 'simulation', 'studies'];

function packagesAmong(files: readonly string[]): string[] {
  const folders = files.flatMap(
    (file) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? [],
  );
  const releases = [...new Set(folders)].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Record<
      string,
      string
    >;
    return `${name}@${version}`;
  });
  return releases.sort();
}

/**
 * Hashes the engine and the packages that it uses, so that nobody has to remember to bump a version. The code is
 * minified first, so comments, types and layout do not count. A test changes the source through `plugins`.
 */
export async function engineVersion(plugins: Plugin[] = []): Promise<string> {
  const bundle = await rolldown({
    input: Object.fromEntries(ENGINE.map((name) => [name, `libs/${name}/src/index.ts`])),
    platform: 'node',
    tsconfig: 'tsconfig.json',
    external: (id) => isBuiltin(id),
    plugins,
  });
  const { output } = await bundle.generate({ minify: true, comments: false }).finally(() => bundle.close());
  const chunks = output.filter((file) => file.type === 'chunk');
  const code = chunks.map((chunk) => chunk.code).sort();
  const packages = packagesAmong(chunks.flatMap((chunk) => chunk.moduleIds));
  return createHash('sha256')
    .update(JSON.stringify([code, packages]))
    .digest('hex')
    .slice(0, 12);
}

const VERSION = await engineVersion();

export function engineVersionDefine(): Record<string, string> {
  return { BUILT_ENGINE_VERSION: JSON.stringify(VERSION) };
}
