// `--html` and `--markdown`. Their code is loaded only when one is asked for.
import { existsSync } from 'node:fs';
import type * as Contract from '@quintain/contracts';
import { ENGINE_VERSION } from '@quintain/model';
import type { PackNames } from './engines/engine-types';
import type { HtmlOptions, ServerOptions } from './options';
import { writeOutput } from './output-file';
import { readPack, type PackText } from './pack-input';

type Packs = Record<string, PackText>;
type Options = HtmlOptions & ServerOptions;

/** The files of each pack, from this machine or else from the service. */
export async function packsNamed(names: PackNames, { server, key }: ServerOptions): Promise<Packs> {
  const packs: Packs = {};
  for (const [role, name] of Object.entries(names)) {
    if (!server || name === undefined || existsSync(name)) packs[role] = await readPack(name);
    else {
      const { ServiceClient } = await import('./engines/service-client');
      packs[role] = await new ServiceClient(server, key).get(`content/${encodeURIComponent(name)}/files`);
    }
  }
  return packs;
}

export async function saveHtml(
  options: Options,
  names: PackNames,
  subjectOf: (packs: Packs) => Contract.ReportSubject,
): Promise<void> {
  if (options.html === undefined) return;
  const { reportHtml } = await import('@quintain/reports');
  const packs = await packsNamed(names, options);
  writeOutput(options.html, reportHtml(subjectOf(packs), packs));
}

/** A finished run, as a service would have stored it. */
export function asWork(
  kind: Contract.WorkKind,
  request: object,
  result: object,
  packs: Packs,
  { title }: ServerOptions,
): Contract.StoredWork {
  const now = new Date().toISOString();
  const versions = Object.fromEntries(Object.entries(packs).map(([role, { version }]) => [role, version]));
  return {
    id: 'report',
    kind,
    title: title ?? null,
    startedBy: null,
    status: 'done',
    progress: 1,
    engine: (result as { engine?: string }).engine ?? ENGINE_VERSION,
    content: versions.content ?? versions.after!,
    ref: null,
    packs: versions,
    request,
    headline: null,
    result,
    error: null,
    createdAt: now,
    startedAt: now,
    finishedAt: now,
  };
}
