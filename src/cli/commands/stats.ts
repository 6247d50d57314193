import type { Command } from 'commander';
import type { StatsOptions } from '../../commands/stats.ts';
import { printFigures } from '../figures.ts';
import { addCommand, addFigureFlags, type FigureFlags } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'stats <files...>',
    'count sentences, words and mentions of each type',
    'stats english.conllu german.conllu',
  )
    .option('--from <format>', "the files' format, where their names and content do not tell")
    .option('--lang <code>', 'the language, or the side of a Treex file (default: what the file says, else detected)')
    .option('--tokenized', 'plain text is already split into words by spaces');
  addFigureFlags(command).action(async (files: string[], flags: StatsOptions & FigureFlags & { quiet?: boolean }) => {
    const { stats } = await import('../../commands/stats.ts');
    const { statsTable } = await import('../../report/stats-table.ts');
    const result = await stats(files, { ...flags, reporter: terminalReporter(flags) });
    await printFigures(result, [statsTable(result.files)], flags);
  });
}
