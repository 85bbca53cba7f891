export * from './figures';
export * from './written';
