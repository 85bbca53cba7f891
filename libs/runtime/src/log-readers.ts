export { readLogMap } from '@quintain/catalog';
export { readLog } from '@quintain/sheets';
