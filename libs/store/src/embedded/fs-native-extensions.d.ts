declare module 'fs-native-extensions' {
  /** Locks a file that is open for writing, until it is closed. False if another has it. */
  export function tryLock(descriptor: number): boolean;
}
