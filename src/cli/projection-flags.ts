import type { Command } from 'commander';
import { choice, probability, repeated } from './flags.ts';
import { addParallelFlags } from './parallel-flags.ts';

/** The flags that `project` and `analyze` share. */
export function addProjectionFlags(command: Command, { shard }: { shard?: boolean } = {}): Command {
  command
    .addOption(
      choice('--method <name>', "refined (the default), the paper's Algorithm 1, or its code in Treex", [
        'refined',
        'paper',
        'treex',
      ]),
    )
    .option('--also <source>', 'a further annotated source of the same text (repeatable)', repeated)
    .option('--also-lang <code>', 'the language of each further source (repeatable)', repeated)
    .addOption(
      choice('--combine <name>', 'keep what any source gives (the default), or what most give', ['union', 'vote']),
    )
    .option('--min-confidence <p>', 'leave out mentions below this confidence, from 0 to 1', probability)
    .option('--conventions <file>', 'annotated target documents whose mention boundaries to imitate')
    .option('--report <file>', 'write an HTML page that shows both texts side by side, and takes corrections')
    .option('--corrections <file>', 'apply the corrections that such a page exported (repeatable)', repeated)
    .addOption(
      choice(
        '--dropped <action>',
        'a pronoun that the target drops becomes an empty node (the default), goes on the word that carries it, or is left out',
        ['zero', 'host', 'omit'],
      ),
    )
    .option('--no-zeros', 'make no new empty nodes for dropped pronouns');
  return addParallelFlags(command, { several: true, shard });
}
