import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '@quintain/model';

function unwritable(path: string, error: unknown): Refusal {
  return Refusal.of('invalid-value', '', `Cannot write ${path}: ${(error as Error).message.split(',')[0]}.`);
}

/** Refuses a bad path before the work, whose answer would otherwise be lost. */
export function checkOutput(path: string | undefined): void {
  if (path === undefined) return;
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
    mkdirSync(dirname(path), { recursive: true });
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Writes it whole beside its place and then moves it in, so that a failure leaves the old file as it was. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  let temporary: string | undefined;
  try {
    const old = existsSync(path) ? statSync(path) : undefined;
    // Such as /dev/stdout, which cannot be replaced.
    if (old && !old.isFile()) return writeFileSync(path, content);
    const target = old ? realpathSync(path) : path;
    mkdirSync(dirname(target), { recursive: true });
    temporary = join(dirname(target), `.${randomUUID()}.tmp`);
    writeFileSync(temporary, content, { mode: old?.mode, flush: true });
    renameSync(temporary, target);
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
    throw unwritable(path, error);
  }
}
