export * from './actor-facts';
export * from './mechanics';
export * from './proc-facts';
export * from './skill-facts';
export * from './status-facts';
