/// <reference types="vite/types/importMeta.d.ts" />
import { Command, CommanderError } from 'commander';
import { OUTPUT_OPTIONS } from '../commands/file-options.ts';
import { AntecedeError } from '../support/errors.ts';
import { VERSION } from '../support/package.ts';
import { nameOptionsAsFlagsOf } from './option-names.ts';
import { say } from './terminal.ts';

const COMMANDS = import.meta.glob<{ register(program: Command): void }>('./commands/*.ts', { eager: true });

/** The main jobs come first in the help. */
const FIRST = ['project', 'check', 'resolve', 'serve', 'train', 'parse', 'score', 'analyze'];

export function commandLine(): Command {
  const program = new Command('antecede')
    .description('Carry coreference across a translation.')
    .version(VERSION)
    .showHelpAfterError('hint: add --help to see the flags and an example')
    .hook('preAction', (_, command) => nameOptionsAsFlagsOf(command))
    .hook('preAction', (_, command) => finishFilesOf(command.opts()))
    .exitOverride();
  const files = new Set([...FIRST.map((name) => `./commands/${name}.ts`), ...Object.keys(COMMANDS)]);
  for (const file of files) COMMANDS[file]?.register(program);
  return program;
}

/** Runs one call of the command line and gives its exit status. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    await commandLine().parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    return exitStatus(error);
  }
}

/** A closed pipe ends a run, unless that has files to write too. */
async function finishFilesOf(flags: Record<string, unknown>): Promise<void> {
  if (OUTPUT_OPTIONS.every((option) => (flags[option] ?? '-') === '-')) return;
  (await import('../support/output.ts')).outliveClosedPipe();
}

function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 1 ? 2 : error.exitCode;
  // The reader of a pipe, such as `head`, has all it wants.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') return 0;
  if (!(error instanceof AntecedeError)) throw error;
  say('error', error.message);
  say('hint', error.hint);
  return error.code === 'BAD_CALL' ? 2 : 1;
}
