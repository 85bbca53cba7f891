import { ENGINE_VERSION, Refusal } from '@quintain/model';
import { Command, CommanderError } from 'commander';
import { COMMANDS } from './command-list';
import { refuseRepeatedOptions } from './repeated-options';

const EXAMPLE = `
Try:
  quintain simulate --build cleaver --encounter training_post

Exit status: 0 done or passed, 1 a balance check failed, 2 bad input, 3 inconclusive,
4 the service or the machine failed.`;

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('quintain')
    .description('Combat balance simulation for game designers')
    .version(ENGINE_VERSION, '-V, --version', "print the engine's version")
    .enablePositionalOptions()
    .addHelpText('after', EXAMPLE)
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  const chosen = args[0] === 'help' ? args[1] : args[0];
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name !== chosen) continue;
    (await load()).define(command);
    command.option('--json', 'print one JSON document and nothing else');
  }

  refuseRepeatedOptions(program);

  try {
    await program.parseAsync(args.length === 0 ? ['--help'] : args, { from: 'user' });
  } catch (error) {
    const command = program.commands.find((found) => found.name() === chosen);
    if (error instanceof Refusal && command?.opts().isStarterPack) throw withStarterHint(error);
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw usageRefusal(error, chosen);
  }
}

/** A missing id most often means that `--content` was forgotten. */
function withStarterHint({ diagnostics }: Refusal): Refusal {
  const last = diagnostics.findLast(({ code }) => code === 'unknown-reference');
  const hint = 'This is the starter pack: name your own with --content.';
  return new Refusal(
    diagnostics.map((found) => (found === last ? { ...found, message: `${found.message} ${hint}` } : found)),
  );
}

function usageRefusal(error: CommanderError, chosen: string | undefined): Refusal {
  const cause = error.code === 'commander.help' ? 'name a command' : error.message.replace(/^error: /, '');
  const help = COMMANDS.some(({ name }) => name === chosen) ? `quintain ${chosen}` : 'quintain';
  const sentence = cause.replaceAll('\n', ' ').replace(/\.$/, '');
  return Refusal.of('invalid-value', '', `${sentence}. See \`${help} --help\`.`);
}
