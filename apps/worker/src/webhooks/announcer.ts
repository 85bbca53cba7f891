import { createHmac } from 'node:crypto';
import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Delivery } from '@quintain/contracts';
import { repeat, Settings } from '@quintain/platform';
import { DeliveryStore, WorkStore, type DueAnnouncement } from '@quintain/store';
import { MESSAGES, type Run } from './messages';

const POLL_SECONDS = 1;
const ANSWER_MILLISECONDS = 10_000;
/** After each failed attempt. They come to about six hours. */
const RETRY_SECONDS = [1, 4, 16, 64, 256, 1_024, 4_096, 16_384];

type Outcome = Pick<Delivery, 'delivered' | 'status' | 'error'>;

/** Never the error's message, which may quote an address that is itself a secret. */
function failureOf(error: unknown): string {
  const { name, cause } = error as { name: string; cause?: { code?: string } };
  return cause?.code ?? name;
}

/** Tells the operator's webhook of each run that ends. The address comes from the environment alone. */
@Injectable()
export class Announcer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Announcer.name);
  private stop?: () => Promise<void>;

  constructor(
    private readonly deliveries: DeliveryStore,
    private readonly works: WorkStore,
    private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    this.stop = repeat(Announcer.name, POLL_SECONDS, async () => {
      await Promise.all((await this.deliveries.claimDue()).map((due) => this.announce(due)));
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.stop?.();
  }

  private async announce({ workId, attempt }: DueAnnouncement): Promise<void> {
    const { QUINTAIN_WEBHOOK_URL: url, QUINTAIN_WEBHOOK_ON: on } = this.settings.environment;
    if (url === undefined) return this.deliveries.dismiss(workId);
    const run = (await this.works.find(workId)) as Run | undefined;
    if (!run || run.status === 'canceled' || (on === 'problems' && run.result?.verdict === 'pass')) {
      return this.deliveries.dismiss(workId);
    }
    const outcome = await this.call(url, run);
    if (!outcome.delivered)
      this.logger.warn({ msg: 'The webhook did not take a run', workId, attempt, ...outcome });
    const retrySeconds = outcome.delivered ? null : (RETRY_SECONDS[attempt - 1] ?? null);
    await this.deliveries.record(workId, { attempt, ...outcome }, retrySeconds);
  }

  private async call(url: string, run: Run): Promise<Outcome> {
    const { QUINTAIN_WEBHOOK_SECRET: secret, QUINTAIN_WEBHOOK_FORMAT: format } = this.settings.environment;
    const body = JSON.stringify(MESSAGES[format](run));
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signature = secret && createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex');
    const headers = {
      'content-type': 'application/json',
      'quintain-run': run.id,
      'quintain-timestamp': timestamp,
      ...(signature && { 'quintain-signature': `sha256=${signature}` }),
    };
    try {
      // A redirect would let the receiver choose where the service connects.
      const signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
      const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
      await response.body?.cancel();
      return { delivered: response.ok, status: response.status, error: null };
    } catch (error) {
      return { delivered: false, status: null, error: failureOf(error) };
    }
  }
}
