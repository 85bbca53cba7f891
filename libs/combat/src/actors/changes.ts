// What a waiting actor may watch a side for.

/** Who stands where. */
export const PLACES = 1;
/** What is in their pools, life included, and the threat that comes of that. */
export const POOLS = 2;
/** Their statuses, uses, cooldowns and minions. */
export const STATUSES = 4;
export const STATES = POOLS | STATUSES;
