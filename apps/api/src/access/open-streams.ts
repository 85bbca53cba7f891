import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { repeat } from '@quintain/platform';
import { KeyStore } from '@quintain/store';
import type { FastifyReply } from 'fastify';

const CHECK_SECONDS = 0.5;

/** An event stream may last for hours. This cuts it once its caller would no longer be let in. */
@Injectable()
export class OpenStreams implements OnApplicationBootstrap, OnModuleDestroy {
  /** Each with the key that let it in, unless the service had none. */
  private readonly replies = new Map<FastifyReply['raw'], string | undefined>();
  private stop?: () => Promise<void>;

  constructor(private readonly keys: KeyStore) {}

  onApplicationBootstrap(): void {
    this.stop = repeat(OpenStreams.name, CHECK_SECONDS, () => this.cutUnwelcome());
  }

  async onModuleDestroy(): Promise<void> {
    await this.stop?.();
  }

  watch({ raw }: FastifyReply, key: string | undefined): void {
    if (raw.closed) return;
    this.replies.set(raw, key);
    raw.once('close', () => this.replies.delete(raw));
  }

  private async cutUnwelcome(): Promise<void> {
    const streams = [...this.replies].filter(([reply]) => reply.headersSent);
    for (const key of new Set(streams.map(([, used]) => used))) {
      const { hasKeys, id } = await this.keys.judge(key);
      if (key === undefined ? !hasKeys : id !== null) continue;
      for (const [reply, used] of streams) if (used === key) reply.destroy();
    }
  }
}
