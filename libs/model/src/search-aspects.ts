/** The parts of a build that a search can vary. */
export const SEARCH_ASPECTS = ['items', 'supports', 'passives', 'skills', 'rotation'] as const;
export type SearchAspect = (typeof SEARCH_ASPECTS)[number];
