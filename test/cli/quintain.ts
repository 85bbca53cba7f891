import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const BIN = resolve('dist/quintain.js');

/** Starts the built command. `ended` gives its status and all that it wrote. */
export function launch(args, options = {}) {
  const child = spawn(process.execPath, [BIN, ...args.map(String)], options);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((done) =>
    child.on('close', (status) => done({ status, ...output })),
  );
  return { child, output, ended };
}

export function quintain(...args) {
  return launch(args).ended;
}

/** Runs the command with `--json`. Throws unless standard output is exactly one JSON document. */
export async function quintainJson(...args) {
  const ran = await quintain(...args, '--json');
  return { ...ran, json: JSON.parse(ran.stdout) };
}

/** A folder that lasts as long as the test. A file that is not text is written as JSON. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'quintain-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}
