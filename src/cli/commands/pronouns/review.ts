import type { Command } from 'commander';
import type { ReviewOptions } from '../../../commands/pronouns/review.ts';
import { addCommand, addOutputFlag } from '../../flags.ts';
import { addPronounFlags, addSampleFlags } from '../../pronoun-flags.ts';
import { terminalReporter } from '../../terminal.ts';

export function register(parent: Command): void {
  const command = addCommand(
    parent,
    'review <source> [a] [b]',
    "write a page on which a judge compares two systems' pronouns blind",
    'pronouns review test.en baseline.cs annotated.cs -o review.html',
  );
  addPronounFlags(addSampleFlags(addOutputFlag(command))).action(
    async (
      source: string,
      a: string | undefined,
      b: string | undefined,
      flags: ReviewOptions & { quiet?: boolean },
    ) => {
      const { pronounsReview } = await import('../../../commands/pronouns/review.ts');
      await pronounsReview(source, a, b, { ...flags, reporter: terminalReporter(flags) });
    },
  );
}
