import { Refusal } from '@quintain/model';
import type { PackOptions, ServerOptions } from '../options';

/** Reads a route beneath `/v1/content/VERSION`, for the pack that the options name. */
export async function askAboutPack<Answer>(
  server: URL,
  { content, set, level, key }: PackOptions & ServerOptions,
  route = '',
): Promise<Answer> {
  if (set || level)
    throw Refusal.of(
      'invalid-value',
      '',
      `A service answers this for a pack as it is stored. Leave out ${set ? '--set' : '--level'} or --server.`,
    );
  const { ServiceClient } = await import('./service-client');
  const client = new ServiceClient(server, key);
  return client.get(`content/${encodeURIComponent(await client.contentOf(content))}${route}`);
}
