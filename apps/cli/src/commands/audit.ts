import { auditRequestSchema, parseRequest } from '@quintain/contracts';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { wholeNumber, withPack } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import { auditReport } from '../reports/audit';
import { withCache, withFights, withScope, type ScopeOptions, type StudyOptions } from '../study-options';
import { printAnswer } from '../terminal/output';

interface Options extends StudyOptions, ScopeOptions {
  readonly tolerance?: string;
  readonly threshold?: string;
  readonly pairs?: number;
}

export function define(command: Command): void {
  withPack(withScope(command))
    .option('--tolerance <share>', 'a support that moves nothing by more is dead (default: 0.5%)')
    .option('--threshold <share>', 'how far a finding must stand out (default: 25%)')
    .option(
      '--pairs <n>',
      'the most pairs of supports and items to try on each build (default: 5000)',
      wholeNumber(0),
    );
  withCache(withFights(command, 'fights that screen each combination (default: 16)')).action(audit);
}

async function audit(options: Options): Promise<void> {
  const {
    build: builds,
    encounter: encounters,
    tolerance,
    threshold,
    pairs,
    iterations,
    seed,
    content,
  } = options;
  const asked = {
    builds,
    encounters,
    tolerance,
    threshold,
    pairs,
    iterations,
    seed,
    set: overridesOf(options),
  };
  const request = parseRequest(auditRequestSchema, asked);
  const result = await (await engineFor(options)).run('audit', request, { content });
  enforceStrict(options, result.warnings);
  printAnswer(options, result, () => auditReport(result, options));
}
