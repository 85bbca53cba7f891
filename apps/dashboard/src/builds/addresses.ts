import { path, withQuery } from '../api/client';

export function buildPage(id: string, choices: Parameters<typeof withQuery>[1]): string {
  return withQuery(path`/builds/${id}`, choices);
}
