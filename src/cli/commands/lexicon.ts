import type { Command } from 'commander';
import type { LexiconOptions } from '../../commands/lexicon.ts';
import { addCommand, addOutputFlag } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'lexicon <files...>',
    'build a gender and number lexicon from tagged text and tables of nouns',
    'lexicon treebank.conllu nouns.tsv -o czech.lexicon',
  );
  addOutputFlag(command)
    .option('--lang <code>', 'picks the side of a Treex file')
    .action(async (files: string[], flags: LexiconOptions & { quiet?: boolean }) => {
      const { lexicon } = await import('../../commands/lexicon.ts');
      await lexicon(files, { ...flags, reporter: terminalReporter(flags) });
    });
}
