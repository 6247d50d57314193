import type { Command } from 'commander';
import type { EvaluateOptions } from '../../../commands/pronouns/evaluate.ts';
import { printFigures } from '../../figures.ts';
import { addCommand, addFigureFlags, type FigureFlags, repeated } from '../../flags.ts';
import { addPronounFlags, addThresholdFlag } from '../../pronoun-flags.ts';
import { terminalReporter } from '../../terminal.ts';

type Flags = EvaluateOptions & FigureFlags & { quiet?: boolean };

export function register(parent: Command): void {
  const command = addCommand(
    parent,
    'evaluate <source> [translations...]',
    'rank systems by their pronouns, and list those that are likely wrong',
    'pronouns evaluate test.en system-a.cs system-b.cs --source-docs test.docs --reference test.cs',
  )
    .option('--reference <file>', 'a human translation to match pronouns with (repeatable)', repeated)
    .option('--report <file>', 'write an HTML page that compares the systems and shows each pronoun in context')
    .option('--spans <file>', 'write the flags as MQM-style spans, in TSV')
    .option('--gold-heads <file>', 'the source with right antecedents, for the error analysis')
    .option(
      '--gold-alignment <file>',
      'right word links for each translation, then each reference (repeatable)',
      repeated,
    );
  addPronounFlags(addThresholdFlag(addFigureFlags(command))).action(
    async (source: string, translations: string[], flags: Flags) => {
      const { pronounsEvaluate } = await import('../../../commands/pronouns/evaluate.ts');
      const { withShortNames } = await import('../../../report/file-names.ts');
      const { evaluationTables } = await import('../../../report/pronoun-tables.ts');
      const result = await pronounsEvaluate(source, translations, { ...flags, reporter: terminalReporter(flags) });
      await printFigures(result, evaluationTables(withShortNames(result)), flags);
    },
  );
}
