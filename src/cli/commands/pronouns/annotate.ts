import type { Command } from 'commander';
import type { AnnotateOptions } from '../../../commands/pronouns/annotate.ts';
import { addCommand, addOutputFlag, choice } from '../../flags.ts';
import { addPronounFlags } from '../../pronoun-flags.ts';
import { terminalReporter } from '../../terminal.ts';

export function register(parent: Command): void {
  const command = addCommand(
    parent,
    'annotate <source> <translation>',
    "write the source with each pronoun's gender and number in the translation: it.fem.sg",
    'pronouns annotate train.en train.cs -o train.annotated.en',
  );
  addOutputFlag(command).addOption(
    choice('--markup <text>', 'write this text with antecedents and pronouns marked for a human judge', [
      'source',
      'translation',
    ]),
  );
  addPronounFlags(command).action(
    async (source: string, translation: string, flags: AnnotateOptions & { quiet?: boolean }) => {
      const { pronounsAnnotate } = await import('../../../commands/pronouns/annotate.ts');
      await pronounsAnnotate(source, translation, { ...flags, reporter: terminalReporter(flags) });
    },
  );
}
