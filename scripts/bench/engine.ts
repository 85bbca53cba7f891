// The libraries, loaded from source, for a benchmark that the command is too coarse for.
import { engineVersionDefine } from '../engine-version';

Object.assign(globalThis, engineVersionDefine());
export const catalog = await import('@quintain/catalog');
export const runtime = await import('@quintain/runtime');
export const simulation = await import('@quintain/simulation');
export const statistics = await import('@quintain/statistics');
export const studies = await import('@quintain/studies');
