// Importing a value from here loads zod. Code that must start quickly uses `import type`.
export * from './audit';
export * from './browsing';
export * from './builds';
export * from './common';
export * from './compare';
export * from './editing';
export * from './explanation';
export * from './merging';
export * from './parse';
export * from './service';
export * from './simulation';
export * from './solve';
export * from './suite';
export * from './suite-service';
export * from './sweep';
export * from './work';
