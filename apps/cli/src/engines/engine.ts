import type { Engine, EngineOptions } from './engine-types';

export async function engineFor(options: EngineOptions): Promise<Engine> {
  const engine = await plainEngine(options);
  return options.html === undefined ? engine : (await import('./reporting')).reporting(engine, options);
}

async function plainEngine(options: EngineOptions): Promise<Engine> {
  if (options.server)
    return new (await import('./remote')).RemoteEngine(options.server, options.key, options.title, true);
  return new (await import('./local')).LocalEngine(options);
}
