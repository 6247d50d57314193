import type { Command } from 'commander';
import { addCommand, addOutputFlag } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'merge <shards...>',
    'join the outputs of a run with --shard',
    'merge part-*.conllu -o projected.conllu',
  );
  addOutputFlag(command).action(async (files: string[], flags: { output: string; quiet?: boolean }) => {
    const { merge } = await import('../../commands/merge.ts');
    await merge(files, { output: flags.output, reporter: terminalReporter(flags) });
  });
}
