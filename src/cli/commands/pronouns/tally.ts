import type { Command } from 'commander';
import { printFigures } from '../../figures.ts';
import { addCommand, addFigureFlags, type FigureFlags } from '../../flags.ts';
import { terminalReporter } from '../../terminal.ts';

export function register(parent: Command): void {
  const command = addCommand(
    parent,
    'tally <sheets...>',
    'sum the judgements from `pronouns sample` sheets or the review page',
    'pronouns tally first-judge.tsv second-judge.tsv',
  );
  addFigureFlags(command).action(async (sheets: string[], flags: FigureFlags & { quiet?: boolean }) => {
    const { pronounsTally } = await import('../../../commands/pronouns/tally.ts');
    const { tallyTables } = await import('../../../report/tally-tables.ts');
    const result = await pronounsTally(sheets, { reporter: terminalReporter(flags) });
    await printFigures(result, tallyTables(result), flags);
  });
}
