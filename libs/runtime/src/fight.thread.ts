import { POOL_TASKS } from './pool-tasks';
import { serveTasks } from './task-pool';
import { tuneForFights } from './v8-tuning';

tuneForFights();

export default serveTasks(POOL_TASKS);
