// Loaded into a measured process: as it exits, it reports what all its threads used.
import { readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function usage() {
  const used = process.resourceUsage();
  // On Linux, `maxRSS` is never less than the size of the parent that started this process.
  if (process.platform === 'linux')
    used.maxRSS = Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
  return used;
}

if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(usage())));
