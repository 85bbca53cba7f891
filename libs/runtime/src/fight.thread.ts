import { POOL_TASKS } from './pool-tasks';
import { serveTasks } from './task-pool';
import { tuneOptimizer } from './v8-tuning';

tuneOptimizer('full');

export default serveTasks(POOL_TASKS);
