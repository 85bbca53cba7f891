export { writeCsv, type CsvOptions } from './csv';
export * from './grid';
export * from './headings';
export * from './limits';
export * from './numbers';
export * from './sheet-file';
export { decodeText } from './text';
