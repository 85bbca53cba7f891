import { withoutHistograms } from '@quintain/contracts';
import { sweepLayout } from '@quintain/studies';
import { checkOutput } from '../output-file';
import { asWork, saveHtml } from '../report-files';
import type { Engine, EngineOptions } from './engine-types';

/** The same engine, which also writes each answer to the file of `--html`. */
export function reporting(engine: Engine, options: EngineOptions): Engine {
  checkOutput(options.html);
  return {
    estimateSweep: (request, content) => engine.estimateSweep(request, content),
    log: (request, content) => engine.log(request, content),

    async run(kind, request, names) {
      const result = await engine.run(kind, request, names);
      await saveHtml(options, names, (packs) => ({
        kind: 'work',
        work: asWork(kind, request, result, packs, options),
      }));
      return result;
    },

    async sweep(request, content) {
      const result = await engine.sweep(request, content);
      const { cells, ...summary } = result;
      await saveHtml(options, { content }, (packs) => ({
        kind: 'work',
        work: asWork('sweep', request, summary, packs, options),
        sweep: { layout: sweepLayout(request, packs), cells: cells.map(withoutHistograms) },
      }));
      return result;
    },

    async replay(request, content) {
      const result = await engine.replay(request, content);
      await saveHtml(options, { content }, () => ({ kind: 'replay', result }));
      return result;
    },

    async calibrate(request, log, content) {
      const result = await engine.calibrate(request, log, content);
      await saveHtml(options, { content }, () => ({ kind: 'calibration', result }));
      return result;
    },
  };
}
