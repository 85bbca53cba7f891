export * from './estimate';
export * from './histogram';
export * from './intervals';
export * from './lanes';
export * from './looks';
export * from './moments';
export * from './portion';
export * from './sketch';
