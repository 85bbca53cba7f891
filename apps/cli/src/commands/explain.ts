import { explain } from '@quintain/compiler';
import type { ExplainRequest, Explanation } from '@quintain/contracts';
import type { Command } from 'commander';
import {
  collect,
  ignoringThreads,
  withHtml,
  withPack,
  withServer,
  type PackOptions,
  type ServerOptions,
} from '../options';
import { enforceStrict, overridesOf, readCatalog } from '../pack-input';
import { saveHtml } from '../report-files';
import { explanationReport } from '../reports/explanation';
import { printAnswer } from '../terminal/output';

type Options = PackOptions & ServerOptions & Omit<ExplainRequest, 'with'> & Partial<ExplainRequest>;

export function define(command: Command): void {
  command
    .requiredOption('--build <id>', 'the build or party')
    .option('--skill <id>', 'only this skill')
    .option('--against <id>', "also give effective life against this monster's or build's hits")
    .option(
      '--with <status>',
      'while it holds this status, or STATUS=3 for three stacks (repeatable)',
      collect,
    );
  withHtml(withServer(withPack(ignoringThreads(command)))).action(async (options: Options) => {
    const explanation = await explanationOf(options);
    enforceStrict(options, explanation.warnings);
    await saveHtml(options, { content: options.content }, () => ({
      kind: 'explanation',
      result: explanation,
    }));
    printAnswer(options, explanation, () => explanationReport(explanation, options.skill === undefined));
  });
}

async function explanationOf(options: Options): Promise<Explanation> {
  const { build, skill, against, with: held = [], server } = options;
  if (!server) return explain({ build, skill, against, with: held }, await readCatalog(options));
  const client = new (await import('../engines/service-client')).ServiceClient(server, options.key);
  const content = await client.contentOf(options.content);
  return client.post('explanations', {
    build,
    skill,
    against,
    with: held,
    content,
    set: overridesOf(options),
  });
}
