export { reportHtml } from './html';
export { outlineOf } from './outline';
export { patchNotes } from './patch-notes';
