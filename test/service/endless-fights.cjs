// Loaded before the service. With certain seeds, a thread's task acts as a fight that slips past every budget.
const { writeFileSync } = require('node:fs');
const path = require('node:path');
const { isMainThread, threadId } = require('node:worker_threads');

/** Shows that it is alive by writing the time to a file. */
function neverReturn(pass) {
  for (;;) {
    writeFileSync(path.join(process.env.PULSE_FOLDER, `${process.pid}.${threadId}`), String(Date.now()));
    pass(Date.now() + 50);
  }
}

function spin(until) {
  while (Date.now() < until);
}

function sleep(until) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, until - Date.now());
}

function misbehave(text) {
  const isJob = text.includes('"expectedSeconds"');
  if (text.includes('"seed":6001')) neverReturn(spin);
  if (text.includes('"seed":6002') && isJob) neverReturn(sleep);
  if (text.includes('"seed":6003') && isJob) for (const hoard = []; ;) hoard.push(Array(10_000).fill(0.5));
}

if (!isMainThread) {
  const { apply } = Reflect;
  Reflect.apply = (task, self, input) => {
    if (self === undefined && input[0]?.constructor === Object) misbehave(JSON.stringify(input[0]));
    return apply(task, self, input);
  };
}
