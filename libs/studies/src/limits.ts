import { LIMITS, Refusal } from '@quintain/model';

function grouped(count: number): string {
  return count < 1e15 ? Math.round(count).toLocaleString('en-US') : count.toExponential(1);
}

export function refuseTooManyCells(cells: number, path: string): void {
  if (cells <= LIMITS.cells) return;
  const message = `This makes ${grouped(cells)} cells, and the limit for a request is ${grouped(LIMITS.cells)}.`;
  throw Refusal.of('limit-exceeded', path, message);
}

export function refuseTooManyEvents(events: number): void {
  if (events <= LIMITS.requestEvents) return;
  const limit = `the limit for a request is ${grouped(LIMITS.requestEvents)}`;
  const message = `Pilot fights put this at ${grouped(events)} events, and ${limit}. Ask for fewer or shorter fights.`;
  throw Refusal.of('limit-exceeded', 'iterations', message);
}
