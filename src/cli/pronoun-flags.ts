import type { Command } from 'commander';
import { probability, repeated, wholeNumber } from './flags.ts';
import { addParallelFlags } from './parallel-flags.ts';

/** The flags of `PronounOptions`. */
export function addPronounFlags(command: Command): Command {
  command.option(
    '--lexicon <file>',
    'more morphology: a file from `lexicon`, a treebank or a table (repeatable)',
    repeated,
  );
  return addParallelFlags(command, { several: true });
}

export function addThresholdFlag(command: Command): Command {
  return command.option(
    '--threshold <p>',
    'the probability of an error from which something is flagged (default: 0.5)',
    probability,
  );
}

/** The flags of `SampleSizes`. */
export function addSampleFlags(command: Command): Command {
  return command
    .option(
      '--system <name>',
      'give it twice to pick A and B, where the files hold more than two translations',
      repeated,
    )
    .option(
      '--differences <n>',
      'the most pronouns that the systems translate differently (default: 50)',
      wholeNumber(0),
    )
    .option('--matches <n>', 'the most that they translate alike (default: 50)', wholeNumber(0))
    .option('--seed <n>', 'draws another sample (default: 1)', wholeNumber(0, 2 ** 31 - 1));
}
