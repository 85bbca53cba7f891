import type { Engine, EngineOptions } from './engine-types';

export async function engineFor(options: EngineOptions): Promise<Engine> {
  if (options.server)
    return new (await import('./remote')).RemoteEngine(options.server, options.key, options.title, true);
  return new (await import('./local')).LocalEngine(options);
}
