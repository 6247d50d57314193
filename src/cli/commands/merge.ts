import type { Command } from 'commander';
import { printFigures } from '../figures.ts';
import { addCommand, addFigureFlags, addOutputFlag, type FigureFlags } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'merge <shards...>',
    'join the corpora, alignments or scores of a run with --shard',
    'merge part-*.conllu -o projected.conllu',
  );
  addFigureFlags(addOutputFlag(command)).action(
    async (files: string[], flags: FigureFlags & { output: string; quiet?: boolean }) => {
      const { merge } = await import('../../commands/merge.ts');
      const { scoreTables } = await import('../../report/score-tables.ts');
      const { scores } = await merge(files, { output: flags.output, reporter: terminalReporter(flags) });
      if (scores && flags.output === '-') await printFigures(scores, scoreTables(scores), flags);
    },
  );
}
