// `nest start` checks the types, watches the files, and runs an entry file after each change. Its own compilers cannot
// build our threads or the engine version, so the entry files come here, which builds as `npm run build` does.
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { waitForLock } from 'fs-native-extensions';

const LOCKS = 'node_modules/.cache/quintain';

async function lock(name) {
  mkdirSync(LOCKS, { recursive: true });
  const descriptor = openSync(`${LOCKS}/${name}.lock`, 'a');
  await waitForLock(descriptor);
  return descriptor;
}

export async function launch(command) {
  // Nest does not wait for the last process to drain, and to free its port and its data folder.
  if (command !== 'worker') await lock(`port-${process.env.PORT ?? ''}`);
  // The API's watcher and the worker's see the same change. The first builds, and the second finds it done.
  const building = await lock('build');
  await import('../set-up.mjs');
  closeSync(building);
  process.argv.splice(2, 0, command);
  await import('../../dist/quintain.js');
}
