import type { Command } from 'commander';
import type { ResolveOptions } from '../../commands/resolve.ts';
import { addCommand, addOutputFlag, addThreadsFlag, choice, repeated } from '../flags.ts';
import { addModelFlags } from '../model-flags.ts';
import { terminalReporter } from '../terminal.ts';
import { addSingleTextFlags } from '../text-flags.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'resolve <file>',
    "find a text's mentions and entities",
    'resolve news.en.txt -o news.en.conllu',
  );
  addOutputFlag(command)
    .option(
      '--to <format>',
      'a corpus format, json, or resolved: the text with its pronouns replaced (default: by extension, else conllu)',
    )
    .addOption(choice('--existing <action>', 'if the file has coreference (default: refuse)', ['refuse', 'replace']))
    .option('--singletons', 'keep entities of one mention')
    .option('--predicates', 'let an indefinite predicate, as in "she is a doctor", join its subject')
    .option('--report <file>', 'write an HTML page that shows the entities, and takes corrections')
    .option('--corrections <file>', 'apply the corrections that such a page exported (repeatable)', repeated);
  addThreadsFlag(addModelFlags(addSingleTextFlags(command))).action(
    async (file: string, flags: ResolveOptions & { quiet?: boolean }) => {
      const { resolve } = await import('../../commands/resolve.ts');
      await resolve(file, { ...flags, reporter: terminalReporter(flags) });
    },
  );
}
