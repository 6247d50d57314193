import type { Command } from 'commander';
import { SYMMETRIZATIONS } from '../../align/symmetrizations.ts';
import type { AlignOptions } from '../../commands/align.ts';
import { AntecedeError } from '../../support/errors.ts';
import { printFigures } from '../figures.ts';
import { addCommand, addFigureFlags, addThreadsFlag, choice, type FigureFlags, wholeNumber } from '../flags.ts';
import { addEncoderFlags } from '../model-flags.ts';
import { addTextFlags } from '../parallel-flags.ts';
import { terminalReporter } from '../terminal.ts';

type Flags = AlignOptions & FigureFlags & { quiet?: boolean };

export function register(program: Command): void {
  const command = addCommand(
    program,
    'align <source> [target]',
    'align words, as Pharaoh lines; a single file is bilingual, or has "source ||| target" lines',
    'align corpus.en corpus.cs -o corpus.align --save-aligner en-cs.aligner',
  )
    .option('-o, --output <file>', 'where to write the links (default: standard output, unless figures go there)')
    .option('--probabilities', 'write JSON Lines, with the probability of each sentence pair and of each link')
    .option('--gold <file>', 'score against these sure (1-2) and possible (1p2) links')
    .option('--gold-base <0|1>', "what the gold file's positions count from (default: 0)", wholeNumber(0, 1))
    .addOption(choice('--symmetrize <name>', 'how the two directions are joined (default: posterior)', SYMMETRIZATIONS))
    .addOption(choice('--aligner <name>', 'default: statistical', ['statistical', 'neural', 'supervised']))
    .option('--aligner-model <file>', 'a saved aligner; for neural, a hub name or a folder')
    .option('--save-aligner <file>', 'save the trained aligner, for --aligner-model')
    .addOption(
      choice(
        '--base-aligner <name>',
        "supervised: whose links it corrects (default: a Treex file's own, else statistical)",
        ['statistical', 'neural'],
      ),
    )
    .option('--alignment <file>', 'supervised: correct these links instead')
    .option('--folds <n>', 'supervised: folds of the cross-validation (default: 10)', wholeNumber(2, 1000));
  addFigureFlags(addThreadsFlag(addEncoderFlags(addTextFlags(command, { shard: true })))).action(run);
}

async function run(source: string, target: string | undefined, flags: Flags): Promise<void> {
  const printsFigures = Boolean(flags.gold ?? flags.json ?? flags.tableFormat);
  const output = flags.output ?? (printsFigures ? undefined : '-');
  if ([printsFigures, output === '-', flags.saveAligner === '-'].filter(Boolean).length > 1) {
    throw new AntecedeError('BAD_CALL', 'two results would share standard output', { hint: 'name a file with -o' });
  }
  const { align } = await import('../../commands/align.ts');
  const result = await align(source, target, { ...flags, output, reporter: terminalReporter(flags) });
  if (!printsFigures) return;
  const { alignmentTable } = await import('../../report/alignment.ts');
  const { realignmentTable } = await import('../../report/supervised.ts');
  await printFigures(
    result,
    [alignmentTable(result), ...(result.nodes ? [realignmentTable(result.nodes)] : [])],
    flags,
  );
}
