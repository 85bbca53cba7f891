import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const STAMP = 'libs/store/src/generated/.inputs';

/** Runs `prisma generate`, unless the client on disk came from this schema and this Prisma. */
export function generatePrismaClient(): void {
  const locate = createRequire(resolve('package.json')).resolve;
  const inputs = createHash('sha256')
    .update(readFileSync('prisma/schema.prisma'))
    .update(readFileSync(locate('prisma/package.json')))
    .digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === inputs) return;

  execFileSync(process.execPath, [locate('prisma/build/index.js'), 'generate'], {
    env: { ...process.env, CHECKPOINT_DISABLE: '1' },
    // It reports its progress on standard error. A failure's text is in the error that this throws.
    stdio: 'pipe',
  });
  writeFileSync(STAMP, inputs);
}
