// The built fight thread, which can also say how much memory it holds.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const { default: perform } = await import('#dist/fight.thread.js');
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

export default perform;

export function megabytesHeld() {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}
