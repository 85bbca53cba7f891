import type { Cell } from '@quintain/contracts';
import { withQuery } from '../api/client';
import type { WorkOf } from '../work/kinds';

interface Prefill {
  readonly content: string;
  readonly build: string;
  readonly encounter: string;
  readonly seed?: number;
  readonly iterations?: number;
  readonly precision?: string;
  readonly set?: Readonly<Record<string, unknown>>;
}

/** The address of the simulation form, filled in. */
export function simulationForm({
  content,
  build,
  encounter,
  seed,
  iterations,
  precision,
  set = {},
}: Prefill): string {
  const lines = Object.entries(set).map(([path, value]) => `${path}=${JSON.stringify(value)}`);
  return withQuery('/new/simulation', {
    content,
    build,
    encounter,
    seed,
    effort: precision ?? iterations,
    set: lines.join('\n') || undefined,
  });
}

/** The form that fights a sweep's cell again, in full. */
export function cellForm({ content, request }: WorkOf<'sweep'>, { build, encounter, set }: Cell): string {
  return simulationForm({ content, build, encounter, set, seed: request.seed });
}
