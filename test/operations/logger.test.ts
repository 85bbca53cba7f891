import { nestLogger } from '@quintain/platform';
import { pino } from 'pino';
import { expect, it } from 'vitest';

it('warns once of an error that keeps coming, and of each other one', () => {
  const lines = [];
  const logger = nestLogger(pino({}, { write: (line) => lines.push(JSON.parse(line)) }));
  for (const cause of ['away', 'away', 'full', 'away']) {
    logger.warn({ msg: 'Failed', err: new Error(cause) }, 'Worker');
  }
  expect(lines.map(({ err }) => err.message)).toEqual(['away', 'full']);
});
