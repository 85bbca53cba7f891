import { POOL_TASKS } from './pool-tasks';
import { serveTasks } from './task-pool';

export default serveTasks(POOL_TASKS);
