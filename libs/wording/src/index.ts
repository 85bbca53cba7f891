export * from './calibration';
export * from './changes';
export * from './explanations';
export * from './figures';
export * from './leveling';
export * from './markdown';
export * from './search';
export * from './written';
