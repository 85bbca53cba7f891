export * from './figures';
export * from './search';
export * from './written';
