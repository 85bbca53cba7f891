import { resolve } from 'node:path';
import { rolldown, type CodeSplittingOptions, type InputOptions, type OutputChunk } from 'rolldown';

const MAIN = 'apps/cli/src/main.ts';

/** The starts that must be quick, each with the files that it imports on its way. */
const STARTS = {
  help: [MAIN],
  check: [MAIN, 'apps/cli/src/commands/check.ts'],
  simulate: [
    MAIN,
    'apps/cli/src/commands/simulate.ts',
    'apps/cli/src/engines/local.ts',
    'libs/runtime/src/local-executor.ts',
  ],
  fight: ['libs/runtime/src/fight.thread.ts'],
};

function modulesLoadedBy(files: readonly string[], chunks: readonly OutputChunk[]): Set<string> {
  const loaded = new Set(
    files.map((file) => chunks.find(({ moduleIds }) => moduleIds.includes(resolve(file)))!),
  );
  for (const { imports } of loaded)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  return new Set([...loaded].flatMap(({ moduleIds }) => moduleIds));
}

/**
 * The bundler makes a file for each set of commands that share some code, so `simulate` would load over fifty, at
 * about a millisecond each. A trial build shows what each start loads, and modules that the same starts load are joined.
 */
export async function startUpChunks(input: InputOptions): Promise<CodeSplittingOptions> {
  const bundle = await rolldown(input);
  const { output } = await bundle.generate().finally(() => bundle.close());
  const chunks = output.filter((file) => file.type === 'chunk');
  const starts = Object.entries(STARTS).map(([name, files]) => ({
    name,
    modules: modulesLoadedBy(files, chunks),
  }));
  const name = (id: string): string | null =>
    starts.flatMap((start) => (start.modules.has(id) ? start.name : [])).join('-') || null;
  // It awaits the command, which could then never import a file that it shared.
  const test = (id: string): boolean => id !== resolve(MAIN);
  return { groups: [{ name, test, debugName: 'starts' }], includeDependenciesRecursively: false };
}
