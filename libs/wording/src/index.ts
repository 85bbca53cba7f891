export * from './calibration';
export * from './changes';
export * from './figures';
export * from './search';
export * from './written';
