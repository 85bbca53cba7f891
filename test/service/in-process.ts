import { packVersion } from '@quintain/catalog';
import { parseRequest, WORK_SCHEMAS } from '@quintain/contracts';
import { runStudy, runSweep } from '@quintain/runtime';

/** What the command would answer, with no service. `packs` holds each role's pack, as data. */
export function inProcess(kind, request, packs): Promise<any> {
  const stored = Object.fromEntries(
    Object.entries(packs).map(([role, pack]) => {
      const files = { 'pack.json': JSON.stringify(pack) };
      return [role, { version: packVersion(files), files }];
    }),
  );
  const parsed: any = parseRequest(WORK_SCHEMAS[kind].request, request);
  return kind === 'sweep'
    ? runSweep(parsed, stored, { threads: 1 })
    : runStudy(kind, parsed, stored, { threads: 1 });
}
