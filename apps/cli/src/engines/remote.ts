import { openAsBlob } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as Contract from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import type { LogFile } from '@quintain/runtime';
import { interruptible } from '../exit';
import { printNotice } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import type { Engine, PackName, PackNames } from './engine-types';
import { ServiceClient } from './service-client';

const ROUTES = {
  simulation: 'simulations',
  sweep: 'sweeps',
  compare: 'comparisons',
  solve: 'solves',
  audit: 'audits',
  optimize: 'optimizations',
  weights: 'weights',
  tune: 'tunings',
} as const;

/** A suite is named in the address, and everything else in the body. */
function submissionOf(kind: Contract.WorkKind, request: object): [route: string, body: object] {
  if (kind !== 'suite') return [ROUTES[kind], request];
  const { suite, ...body } = request as Contract.SuiteRequest;
  return [`suites/${encodeURIComponent(suite)}/runs`, body];
}

const CELLS_A_PAGE = 500;
const RECONNECT_MILLISECONDS = 1_000;

const isUnfinished = ({ status }: Contract.Work): boolean => status === 'queued' || status === 'running';

/** Has a service do the fighting. */
export class RemoteEngine implements Engine {
  private readonly client: ServiceClient;

  constructor(
    server: URL,
    key?: string,
    private readonly title?: string,
    private readonly linksWork = false,
  ) {
    this.client = new ServiceClient(server, key);
  }

  async run<Kind extends Contract.WorkKind>(
    kind: Kind,
    request: Contract.RequestOf<Kind>,
    packs: PackNames,
  ): Promise<Contract.ResultOf<Kind>> {
    return (await this.complete<Contract.ResultOf<Kind>>(...submissionOf(kind, request), packs)).result;
  }

  async sweep(request: Contract.SweepRequest, content: PackName): Promise<Contract.SweepResult> {
    const { id, result } = await this.complete<Contract.SweepSummary>(ROUTES.sweep, request, { content });
    const cells: Contract.Cell[] = [];
    const query = new URLSearchParams({ limit: String(CELLS_A_PAGE) });
    for (;;) {
      const page = await this.client.get<Contract.Page<Contract.Cell>>(
        `${ROUTES.sweep}/${id}/cells?${query.toString()}`,
      );
      cells.push(...page.items);
      if (!page.next) return { ...result, cells };
      query.set('cursor', page.next);
    }
  }

  async estimateSweep(request: Contract.SweepRequest, content: PackName): Promise<Contract.SweepEstimate> {
    return this.client.post(`${ROUTES.sweep}?dryRun=true`, await this.bodyOf(request, { content }));
  }

  async replay(request: Contract.ReplayRequest, content: PackName): Promise<Contract.Replay> {
    return this.client.post('replays', await this.bodyOf(request, { content }));
  }

  async log(request: Contract.LogRequest, content: PackName): Promise<string> {
    return this.client.postForText('replays/log', await this.bodyOf(request, { content }));
  }

  async calibrate(
    request: Contract.CalibrationRequest,
    { name, path, map, decimal }: LogFile,
    content: PackName,
  ): Promise<Contract.Calibration> {
    const form = new FormData();
    for (const [field, value] of Object.entries({ ...(await this.bodyOf(request, { content })), decimal }))
      if (value !== undefined) form.set(field, typeof value === 'string' ? value : JSON.stringify(value));
    if (map) form.set('map', new Blob([map.text]), map.name);
    form.set('log', await openAsBlob(path), name);
    return this.client.post('calibrations', form);
  }

  /** Submits work and waits for its result. Ctrl-C cancels it, so that the workers are freed. */
  async complete<Result>(
    route: string,
    request: object,
    packs: PackNames,
  ): Promise<{ id: string; result: Result }> {
    const accepted = this.client.post<Contract.Work>(
      route,
      await this.bodyOf({ ...request, title: this.title }, packs),
    );
    const { id, status, result, error } = await interruptible(
      async () => {
        const { id: started } = await accepted;
        // A page has its work's address, but for a suite's run.
        if (this.linksWork)
          printNotice([`On the dashboard: ${this.client.root}/${route.split('/').at(-1)}/${started}`]);
        return withProgress((onProgress) => this.follow<Result>(`${route}/${started}`, onProgress));
      },
      async () => {
        const path = `${route}/${(await accepted).id}`;
        await this.client.post(`${path}/cancel`);
        printNotice(['', `Canceled /v1/${path}.`]);
      },
    );
    if (result !== null && status === 'done') return { id, result };
    if (error?.diagnostics.length) throw new Refusal(error.diagnostics);
    throw new Error(
      status === 'canceled' ? `/v1/${route}/${id} was canceled on the service.` : error?.message,
    );
  }

  private async follow<Result>(
    path: string,
    onProgress: (share: number) => void,
  ): Promise<Contract.Work<Result>> {
    for (;;) {
      for await (const event of this.client.events<Contract.Work>(`${path}/events`)) {
        onProgress(event.progress);
        if (!isUnfinished(event)) break;
      }
      const work = await this.client.get<Contract.Work<Result>>(path);
      if (!isUnfinished(work)) return work;
      await sleep(RECONNECT_MILLISECONDS);
    }
  }

  private async bodyOf(request: object, packs: PackNames): Promise<object> {
    const versions: Record<string, string> = {};
    for (const [role, name] of Object.entries(packs)) versions[role] = await this.client.contentOf(name);
    return { ...request, ...versions };
  }
}
