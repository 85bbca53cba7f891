// Importing a value from here loads zod. Code that must start quickly uses `import type`.
export * from './common';
export * from './explanation';
export * from './parse';
export * from './simulation';
export * from './studies';
export * from './suite';
export * from './suite-service';
export * from './sweep';
export * from './work';
export * from './service';
export * from './editing';
export * from './browsing';
