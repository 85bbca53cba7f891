export { SEPARATORS, type CsvOptions } from './csv';
export * from './grid';
export * from './headings';
export * from './limits';
export { readLog } from './logs/read-log';
export { writeLog } from './logs/write-log';
export * from './numbers';
export * from './sheet-file';
export { decodeText } from './text';
