// Stands in for the fight thread in a copy of the build. A job is fought once, and ever after read from a file.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

const { default: perform } = await import(new URL('real-fight.thread.js', import.meta.url).href);

export default async function remember(call) {
  if (call.task !== 'run') return perform(call);
  const name = createHash('sha256').update(JSON.stringify(call)).digest('hex');
  const file = new URL(`../answers/${name}`, import.meta.url);
  if (!existsSync(file)) {
    const draft = new URL(`../${randomUUID()}`, import.meta.url);
    writeFileSync(draft, JSON.stringify(await perform(call)));
    renameSync(draft, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}
