export { linkMatchup, Shelf, type StudyPack, type StudyPacks } from './shelf';
export { replay } from './simulation';
export * from './step';
export { cellSortValue, selectCells } from './sweep/cells';
export { cellsToCsv } from './sweep/csv';
export { estimateSweep } from './sweep/estimate';
export { reachOfDraft, type DraftReach } from './compare/draft-reach';
