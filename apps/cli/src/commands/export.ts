import { exportCsv, SECTION_NAMES, sectionNamed } from '@quintain/catalog';
import { Option, type Command } from 'commander';
import { withContent, type PackOptions } from '../options';
import { readCatalog } from '../pack-input';
import { printData, printJson } from '../terminal/output';

const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t' };

interface ExportOptions extends PackOptions {
  readonly separator: keyof typeof SEPARATORS;
  readonly bom?: boolean;
}

export function define(command: Command): void {
  withContent(command)
    .argument('<section>', SECTION_NAMES.join(', '))
    .addOption(
      new Option('--separator <name>', 'between cells').choices(Object.keys(SEPARATORS)).default('comma'),
    )
    .option('--bom', 'start with a byte-order mark, which Excel needs to read text beyond ASCII')
    .action(async (name: string, options: ExportOptions) => {
      const section = sectionNamed(name);
      const csv = await exportCsv(await readCatalog(options), section, {
        delimiter: SEPARATORS[options.separator],
        bom: options.bom ?? false,
      });
      if (options.json) printJson({ section, csv });
      else printData(csv);
    });
}
