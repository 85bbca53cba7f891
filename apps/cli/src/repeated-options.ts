import type { Command } from 'commander';

function lengthOf(value: unknown): number {
  return Array.isArray(value) ? value.length : 0;
}

/**
 * Commander keeps the last of an option's values and drops the rest. This refuses a second, different value on
 * the command and all below it, unless the option collects its values in a list.
 */
export function refuseRepeatedOptions(command: Command): void {
  for (const option of command.options.filter(({ required, optional }) => required || optional)) {
    let earlier: { text: unknown; length: number } | undefined;
    // Commander's own listener came first, so the value is already stored.
    command.on(`option:${option.name()}`, (text: unknown) => {
      const length = lengthOf(command.getOptionValue(option.attributeName()));
      if (earlier && earlier.text !== text && length <= earlier.length) {
        command.error(`${option.long} takes one value, and was given twice`);
      }
      earlier = { text, length };
    });
  }
  command.commands.forEach(refuseRepeatedOptions);
}
