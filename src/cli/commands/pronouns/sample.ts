import type { Command } from 'commander';
import type { SampleOptions } from '../../../commands/pronouns/sample.ts';
import { addCommand, addOutputFlag } from '../../flags.ts';
import { addPronounFlags, addSampleFlags } from '../../pronoun-flags.ts';
import { terminalReporter } from '../../terminal.ts';

export function register(parent: Command): void {
  const command = addCommand(
    parent,
    'sample <source> [a] [b]',
    "write a sample of two systems' pronouns as a TSV sheet for a judge to fill in",
    'pronouns sample test.en baseline.cs annotated.cs -o sheet.tsv',
  );
  addSampleFlags(addOutputFlag(command)).option('--judge <name>', 'the name to put in each row');
  addPronounFlags(command).action(
    async (
      source: string,
      a: string | undefined,
      b: string | undefined,
      flags: SampleOptions & { quiet?: boolean },
    ) => {
      const { pronounsSample } = await import('../../../commands/pronouns/sample.ts');
      await pronounsSample(source, a, b, { ...flags, reporter: terminalReporter(flags) });
    },
  );
}
