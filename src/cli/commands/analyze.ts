import type { Command } from 'commander';
import type { AnalyzeOptions } from '../../commands/analyze.ts';
import { printFigures } from '../figures.ts';
import { addCommand, addFigureFlags, choice, type FigureFlags, wholeNumber } from '../flags.ts';
import { addProjectionFlags } from '../projection-flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'analyze <source> <gold>',
    'project onto an annotated translation, and show which mentions and steps fail',
    'analyze english.conllu german-gold.conllu --both-directions --by length',
  )
    .option('--both-directions', 'also project the gold onto the source, and print both side by side')
    .addOption(choice('--by <rows>', 'with length, add tables by the length of mentions', ['type', 'length']))
    .option('--list-errors', 'list each wrong or missing link with its factor and its sentence pair')
    .addOption(choice('--match <mode>', 'how mentions are matched (default: head)', ['head', 'partial', 'exact']))
    .option('--bootstrap <n>', 'resamples for the 95% intervals; 0 for none (default: 1000)', wholeNumber(0));
  addFigureFlags(addProjectionFlags(command)).action(
    async (source: string, gold: string, flags: AnalyzeOptions & FigureFlags & { quiet?: boolean }) => {
      const { analyze } = await import('../../commands/analyze.ts');
      const { analysisTables } = await import('../../report/analysis-tables.ts');
      const result = await analyze(source, gold, { ...flags, reporter: terminalReporter(flags) });
      await printFigures(result, analysisTables(result.reverse ? [result, result.reverse] : [result]), flags);
    },
  );
}
