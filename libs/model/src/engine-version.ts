declare const BUILT_ENGINE_VERSION: string;

/** Changes whenever results can. The build derives it from the engine's source. */
export const ENGINE_VERSION: string = BUILT_ENGINE_VERSION;
