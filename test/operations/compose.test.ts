// Runs what docker/compose.yaml would, as plain processes.
import { spawnSync } from 'node:child_process';
import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { describeService } from '../service/harness';
import { PACK } from '../service/pack';
import { PATIENTLY, STEADY } from './common';

const { services } = parse(readFileSync('docker/compose.yaml', 'utf8'), { merge: true });

/** As Compose would read it with no variable set. */
const withDefaults = (word: string) => word.replaceAll(/\$\{\w+:-(.*?)\}/g, '$1').replaceAll('$$', '$');

function isHealthy(name: string, env) {
  const [form, ...words] = services[name].healthcheck.test.map(withDefaults);
  const [program, ...args] = form === 'CMD-SHELL' ? ['sh', '-c', ...words] : words;
  return spawnSync(program, args, { env: { ...process.env, ...env } }).status === 0;
}

it('has no built-in password', () => {
  const settings = Object.values<any>(services).flatMap(({ environment = {} }) =>
    Object.entries(environment),
  );
  const passwords = settings.filter(([name]) => /PASSWORD|AUTH|DATABASE_URL|REDIS_URL/.test(name));
  expect(passwords.length).toBeGreaterThan(4);
  for (const [, value] of passwords) expect(value).toMatch(/\$\{\w+_PASSWORD(:\?|:-\$\{)/);
});

describeService(
  "compose's commands and health checks",
  (service) => {
    it('pass while the processes work, and fail once they have stopped', async () => {
      const env = { QUINTAIN_HEALTH_FILE: join(service.dataDir, 'health'), PORT: '0' };
      const running = await Promise.all(
        ['api', 'worker'].map((name) => service.run(services[name].command.map(withDefaults), env)),
      );
      env.PORT = new URL(service.url).port;
      await service.upload(PACK);
      await service.complete('/v1/simulations', STEADY);
      const health = () => [isHealthy('api', env), isHealthy('worker', env)];
      await expect.poll(health, PATIENTLY).toEqual([true, true]);

      await Promise.all(running.map(({ stop }) => stop()));
      const minuteAgo = new Date(Date.now() - 60_000);
      utimesSync(env.QUINTAIN_HEALTH_FILE, minuteAgo, minuteAgo);
      expect(health()).toEqual([false, false]);
    });
  },
  { setUps: ['real'], start: false },
);
