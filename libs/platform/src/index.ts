export * from './logger';
export * from './platform';
export * from './platform.module';
export * from './repeat';
export * from './settings';
