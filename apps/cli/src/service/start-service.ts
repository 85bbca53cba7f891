import { Refusal } from '@quintain/model';
import { openPlatform, readEnvironment, type PlatformOptions } from '@quintain/platform';
import { readPackFiles, STARTER_PACK } from '@quintain/runtime';

export interface ServiceOptions extends PlatformOptions {
  /** A pack for the ref `main` to follow, and for edits to be saved to. */
  readonly content?: string;
}

export interface RunningService {
  /** Empty for a lone worker. */
  readonly url: string;
  /** Finishes what is under way, and then stops. */
  close(): Promise<void>;
}

/** `serve` is the other two in one process. */
export type Role = 'serve' | 'api' | 'worker';

/** Starts the service in this process. It is ready by the time that this returns. */
export async function startService(
  options: ServiceOptions = {},
  role: Role = 'serve',
): Promise<RunningService> {
  const environment = readEnvironment();
  if (role !== 'serve' && environment.DATABASE_URL === undefined) {
    const message = `\`quintain ${role}\` needs DATABASE_URL. For the embedded database, run \`quintain serve\`.`;
    throw Refusal.of('invalid-value', 'DATABASE_URL', message);
  }
  const files = role === 'serve' ? await readPackFiles(options.content ?? STARTER_PACK) : undefined;

  const platform = await openPlatform(environment, options, role === 'serve' ? 'warn' : 'info');
  const parts: { close(): Promise<void> }[] = [platform];
  const close = async (): Promise<void> => {
    for (const part of parts.splice(0).reverse()) await part.close();
  };

  try {
    if (role !== 'api') {
      const { startWorker } = await import('../../../worker/src/main');
      parts.push(await startWorker(platform));
    }
    if (role === 'worker') return { url: '', close };

    const { ContentService, createApi, FollowedFolder, listen } = await import('../../../api/src/main');
    const api = await createApi(platform);
    parts.push(api);
    if (files && options.content === undefined) await api.get(ContentService).loadStarter(files);
    else if (options.content !== undefined) await api.get(FollowedFolder).follow(options.content);
    return { url: await listen(api, platform.settings), close };
  } catch (error) {
    await close();
    throw error;
  }
}
