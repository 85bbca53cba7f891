import type { Cell, CompareRequest, CompareResult, StoredWork, SweepRequest } from '@quintain/contracts';
import { patchNotes, reportHtml } from '@quintain/reports';
import { sweepLayout, type StudyPacks } from '@quintain/studies';

export function workReport(work: StoredWork, packs: StudyPacks, cells?: Cell[]): string {
  const sweep = cells && { layout: sweepLayout(work.request as SweepRequest, packs), cells };
  return reportHtml({ kind: 'work', work, sweep }, packs);
}

export function workNotes({ title, request, result }: StoredWork, packs: StudyPacks): string {
  return patchNotes({ title, request: request as CompareRequest, result: result as CompareResult }, packs);
}
