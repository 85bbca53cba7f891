export { findNearbyPack } from './nearby-pack';
export { packStamp, readBinaryFile, readPackFiles, readTextFile, STARTER_PACK } from './pack-files';
export { writePackFiles } from './write-pack-files';
export { diskCache } from './disk-cache';
export { FIGHT_THREAD_LIMITS, FightPool } from './fight-pool';
export type { JobOutput } from './pool-tasks';
export { runStudy, runSweep } from './run-study';
export { serveTasks, TaskPool } from './task-pool';
