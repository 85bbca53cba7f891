import { isDeepStrictEqual } from 'node:util';
import { Injectable, type MessageEvent, type OnModuleDestroy } from '@nestjs/common';
import type { StoredWork } from '@quintain/contracts';
import { UNFINISHED, WorkStore } from '@quintain/store';
import * as rx from 'rxjs';

const POLL_MILLISECONDS = 100;
/** Proxies close a stream that stays silent. */
const KEEP_ALIVE_MILLISECONDS = 15_000;

@Injectable()
export class WorkEvents implements OnModuleDestroy {
  private readonly stopping = new rx.ReplaySubject<void>();
  /** All streams poll on one tick, so that Prisma makes one query of them. */
  private readonly ticks = rx.interval(POLL_MILLISECONDS).pipe(rx.share());

  constructor(private readonly store: WorkStore) {}

  /** An open stream would hold up the shutdown. Its client can reconnect and lose nothing. */
  onModuleDestroy(): void {
    this.stopping.next();
  }

  /** `{id, status, progress}` at each change, and last of all the work itself, with its result or error. */
  follow(work: StoredWork): rx.Observable<MessageEvent> {
    const { id, status, progress } = work;
    const changes = this.ticks.pipe(
      // A stream outlasts a restart of the database.
      rx.exhaustMap(() => rx.from(this.store.progress(id)).pipe(rx.catchError(() => rx.EMPTY))),
      rx.startWith({ status, progress }),
      rx.takeWhile((now) => now !== undefined && UNFINISHED.includes(now.status)),
      rx.map((now) => ({ id, ...now })),
      rx.timestamp(),
      rx.distinctUntilChanged(
        (sent, next) =>
          isDeepStrictEqual(sent.value, next.value) &&
          next.timestamp - sent.timestamp < KEEP_ALIVE_MILLISECONDS,
      ),
      rx.map(({ value }) => value),
    );
    const ending = rx.defer(() => this.store.find(id)).pipe(rx.retry({ delay: () => this.ticks }));
    return rx.concat(changes, ending).pipe(
      rx.map((data) => ({ data })),
      rx.takeUntil(this.stopping),
    );
  }
}
