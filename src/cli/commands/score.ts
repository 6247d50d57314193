import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import type { ScoreOptions } from '../../commands/score.ts';
import { printFigures } from '../figures.ts';
import { addCommand, addFigureFlags, choice, type FigureFlags, wholeNumber } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'score <key> <response>',
    'score coreference with the metrics of the CorefUD scorer',
    'score gold.conllu projected.conllu --match exact',
  )
    .addOption(choice('--match <mode>', 'how mentions are matched (default: head)', ['head', 'partial', 'exact']))
    .option('--singletons', 'score entities of one mention too')
    .addOption(choice('--zero-match <mode>', 'how zeros are paired (default: dependent)', ['dependent', 'linear']))
    .option('--compare <response2>', 'test whether a second response differs from the first')
    .option('--bootstrap <n>', 'add 95% intervals from this many resamples, such as 1000', wholeNumber(0))
    .option('--key-format <name>', "the key's format, where its name and content do not tell")
    .option('--response-format <name>', "the response's format")
    .option('--shard <K/N>', 'score only the K-th of N parts, and print JSON that `merge` sums')
    .option('--lang <code>', 'the side of a Treex file');
  addFigureFlags(command).action(
    async (key: string, response: string, flags: ScoreOptions & FigureFlags & { quiet?: boolean }) => {
      // A run is short, and V8's young generation starts too small for one document.
      setFlagsFromString('--semi-space-growth-factor=16');
      const { score } = await import('../../commands/score.ts');
      const { scoreTables } = await import('../../report/score-tables.ts');
      const result = await score(key, response, { ...flags, reporter: terminalReporter(flags) });
      await printFigures(result, scoreTables(result), result.shard ? { json: true } : flags);
    },
  );
}
