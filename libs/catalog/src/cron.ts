import { CronExpressionParser } from 'cron-parser';

const FIELDS = ['second', 'minute', 'hour', 'dayOfMonth', 'month', 'dayOfWeek'] as const;
/** An `H` that is not part of a name such as `THU`. */
const HASHED = /(^|,)H/;

/**
 * Writes out each `H` of a cron line as the values that `seed` picks. Left in, it would stand for other values at
 * each reading. Throws if the line cannot be read.
 */
export function settleCron(cron: string, seed: string): string {
  const words = cron.trim().split(/\s+/);
  if (!words.some((word) => HASHED.test(word))) return cron;
  const names = FIELDS.slice(-words.length);
  // Every month has these days.
  const safe = words.map((word, at) => (word === 'H' && names[at] === 'dayOfMonth' ? 'H(1-28)' : word));
  const { fields } = CronExpressionParser.parse(safe.join(' '), { hashSeed: seed });
  return words
    .map((word, at) => (HASHED.test(word) ? word.replace(/^[^#]*/, fields[names[at]!].values.join()) : word))
    .join(' ');
}
